<?xml version="1.0"?>
<!-- The coverage floor of `mvn verify`, and its report in server/target/coverage. Generated code is left out. -->
<project name="coverage" default="check">
  <dirname property="here" file="${ant.file.coverage}"/>
  <property name="root" location="${here}/.."/>
  <taskdef name="report" classname="org.jacoco.ant.ReportTask"/>

  <target name="check">
    <report>
      <executiondata><fileset dir="${root}" includes="*/target/jacoco.exec"/></executiondata>
      <structure name="Beckon">
        <group name="core-domain">
          <classfiles><fileset dir="${root}/core-domain/target/classes" includes="dev/**/*.class"/></classfiles>
          <sourcefiles encoding="UTF-8"><fileset dir="${root}/core-domain/src/main/java"/></sourcefiles>
        </group>
        <group name="core-app">
          <classfiles><fileset dir="${root}/core-app/target/classes" includes="dev/**/*.class"/></classfiles>
          <sourcefiles encoding="UTF-8"><fileset dir="${root}/core-app/src/main/java"/></sourcefiles>
        </group>
        <group name="api">
          <classfiles><fileset dir="${root}/api/target/classes" includes="dev/beckon/api/*.class"/></classfiles>
          <sourcefiles encoding="UTF-8"><fileset dir="${root}/api/src/main/java"/></sourcefiles>
        </group>
        <group name="adapter-http">
          <classfiles><fileset dir="${root}/adapter-http/target/classes" includes="dev/**/*.class"/></classfiles>
          <sourcefiles encoding="UTF-8"><fileset dir="${root}/adapter-http/src/main/java"/></sourcefiles>
        </group>
        <group name="adapter-postgres">
          <classfiles><fileset dir="${root}/adapter-postgres/target/classes" includes="dev/**/*.class"/></classfiles>
          <sourcefiles encoding="UTF-8"><fileset dir="${root}/adapter-postgres/src/main/java"/></sourcefiles>
        </group>
        <group name="server">
          <classfiles><fileset dir="${root}/server/target/classes" includes="dev/**/*.class"/></classfiles>
          <sourcefiles encoding="UTF-8"><fileset dir="${root}/server/src/main/java"/></sourcefiles>
        </group>
      </structure>
      <html destdir="${root}/server/target/coverage"/>
      <csv destfile="${root}/server/target/coverage/classes.csv"/>
      <check>
        <rule element="BUNDLE">
          <limit counter="LINE" minimum="0.85"/>
          <limit counter="BRANCH" minimum="0.70"/>
        </rule>
      </check>
    </report>
  </target>
</project>
