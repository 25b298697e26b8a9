<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-likelihood-scene">
    <comment>Likelihood Lab scene</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.likelihood"/>
  </mime-type>
  <mime-type type="application/x-likelihood-lesson">
    <comment>Likelihood Lab lesson</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
