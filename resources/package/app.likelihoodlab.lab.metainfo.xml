<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.likelihoodlab.lab</id>
  <name>Likelihood Lab</name>
  <summary>See why assuming a noise distribution is choosing a loss</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Simulate a regression with one of ten noises, fit it with the matching loss or another, and
      watch the fit, its residuals and the likelihood surface respond. Twelve lessons and export to
      slides are built in.
    </p>
  </description>
  <launchable type="desktop-id">likelihood-lab.desktop</launchable>
  <provides>
    <binary>likelihood-lab</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
