<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.beckon</groupId>
    <artifactId>beckon-bots</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>beckon-discord-bot</artifactId>

  <properties>
    <main.class>dev.beckon.examples.discord.Main</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.dv8tion</groupId>
      <artifactId>JDA</artifactId>
      <version>5.6.1</version>
    </dependency>
  </dependencies>
</project>
