<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{{id}}</id>
  <name>Code Breaker</name>
  <summary>{{message:page-kind}}</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>A code of coloured pieces locks a safe, and you have ten tries to crack it. A coach shows what follows from the clues, and a Journey of 120 locks teaches its techniques. Play alone, with a friend or against the computer.</p>
  </description>
  <launchable type="desktop-id">code-breaker.desktop</launchable>
  <url type="homepage">{{site}}</url>
  <provides>
    <binary>code-breaker</binary>
    <binary>code-breaker-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1" />
</component>
