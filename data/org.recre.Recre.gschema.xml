<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.recre.Recre.KeyboardLayout">
    <value nick="automatic" value="0"/>
    <value nick="azerty" value="1"/>
    <value nick="qwerty" value="2"/>
    <value nick="qwertz" value="3"/>
    <value nick="bepo" value="4"/>
    <value nick="alphabetical" value="5"/>
  </enum>
  <enum id="org.recre.Recre.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>

  <schema id="org.recre.Recre" path="/org/recre/Recre/" gettext-domain="recre">
    <key name="language" type="s">
      <default>'system'</default>
      <summary>Interface language</summary>
    </key>
    <key name="word-language" type="s">
      <default>'interface'</default>
      <summary>Language of the words</summary>
    </key>
    <key name="keyboard-layout" enum="org.recre.Recre.KeyboardLayout">
      <default>'automatic'</default>
      <summary>On-screen keyboard</summary>
    </key>
    <key name="color-scheme" enum="org.recre.Recre.ColorScheme">
      <default>'system'</default>
      <summary>Appearance</summary>
    </key>
    <key name="sounds" type="b">
      <default>true</default>
      <summary>Sounds</summary>
    </key>
    <key name="player" type="s">
      <default>'first'</default>
      <summary>Id of the player who played last</summary>
    </key>
    <key name="window-width" type="i">
      <default>900</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Window maximized</summary>
    </key>
  </schema>
</schemalist>
