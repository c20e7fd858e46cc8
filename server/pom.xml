<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.beckon</groupId>
    <artifactId>beckon</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>beckon-server</artifactId>
  <description>The program: commands, configuration and wiring.</description>

  <dependencies>
    <dependency>
      <groupId>dev.beckon</groupId>
      <artifactId>beckon-adapter-http</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.beckon</groupId>
      <artifactId>beckon-adapter-postgres</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
