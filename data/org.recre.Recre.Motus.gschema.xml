<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.recre.Recre.Motus" path="/org/recre/Recre/Motus/" gettext-domain="recre">
    <key name="length" type="i">
      <range min="4" max="10"/>
      <default>5</default>
      <summary>Number of letters in free play</summary>
    </key>
    <key name="hard" type="b">
      <default>false</default>
      <summary>Hard mode</summary>
    </key>
    <key name="strict" type="b">
      <default>false</default>
      <summary>Strict mode</summary>
    </key>
    <key name="timer" type="b">
      <default>false</default>
      <summary>Timer</summary>
    </key>
    <key name="timer-seconds" type="i">
      <range min="10" max="900"/>
      <default>180</default>
      <summary>Seconds to find a word</summary>
    </key>
    <key name="tv-look" type="b">
      <default>false</default>
      <summary>TV colours</summary>
    </key>
    <key name="green-look" type="b">
      <default>false</default>
      <summary>Green and yellow</summary>
    </key>
    <key name="legend" type="b">
      <default>true</default>
      <summary>What the colours mean</summary>
    </key>
  </schema>
</schemalist>
