<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- The compiler's doclint checks that Javadoc is well formed. This checks that it is there. -->
<module name="Checker">
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="module-info\.java$"/>
  </module>
  <module name="JavadocPackage"/>
  <module name="TreeWalker">
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod">
      <property name="tokens" value="METHOD_DEF, CTOR_DEF"/>
    </module>
  </module>
</module>
