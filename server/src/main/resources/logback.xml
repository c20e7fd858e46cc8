<configuration>
  <!-- Standard output belongs to each command's result. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Control characters are replaced, so that no text can forge a line of its own. -->
      <pattern>%d{"yyyy-MM-dd'T'HH:mm:ss.SSSX", UTC} %-5level %logger{0} %X{correlation_id:--} %replace(%msg){'\p{Cc}', ' '}%n</pattern>
    </encoder>
  </appender>

  <!-- Below warn, libraries print headers and statement arguments, so log.level never lowers theirs. -->
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
  <!-- These log what they also throw, and a failed start is reported once. -->
  <logger name="io.javalin.Javalin" level="off"/>
  <logger name="org.flywaydb" level="error"/>
  <!-- It warns with a stack trace for each connection that an outage breaks, which Beckon reports in one line. -->
  <logger name="com.zaxxer.hikari" level="error"/>
</configuration>
