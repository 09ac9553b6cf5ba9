<?xml version="1.0" encoding="UTF-8"?>
<!-- Only KDE's libraries define this type, which the desktop file asks for. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kvtml">
    <comment>Vocabulary list</comment>
    <comment xml:lang="fr">Liste de vocabulaire</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.kvtml"/>
  </mime-type>
</mime-info>
