<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-app_6_0.xsd"
         version="6.0" metadata-complete="true">
  <display-name>Dice Lab</display-name>

  <!-- No library takes part in the set-up, so the container need not scan them. -->
  <absolute-ordering/>

  <listener>
    <listener-class>dicelab.web.WebApp</listener-class>
  </listener>

  <!-- The container's own error pages would name its version. -->
  <error-page>
    <location>/</location>
  </error-page>
</web-app>
