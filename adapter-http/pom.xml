<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.beckon</groupId>
    <artifactId>beckon</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>beckon-adapter-http</artifactId>
  <description>The HTTP surface: request pipeline and routes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.beckon</groupId>
      <artifactId>beckon-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.beckon</groupId>
      <artifactId>beckon-core-app</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>arrows</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <excludes>
                    <exclude>dev.beckon</exclude>
                  </excludes>
                  <includes>
                    <include>dev.beckon:beckon-api</include>
                    <include>dev.beckon:beckon-core-domain</include>
                    <include>dev.beckon:beckon-core-app</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
