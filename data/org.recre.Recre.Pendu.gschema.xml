<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.recre.Recre.Pendu.Level">
    <value nick="mixed" value="0"/>
    <value nick="easy" value="1"/>
    <value nick="medium" value="2"/>
    <value nick="hard" value="3"/>
  </enum>
  <enum id="org.recre.Recre.Pendu.Drawing">
    <value nick="gallows" value="0"/>
    <value nick="boat" value="1"/>
  </enum>
  <enum id="org.recre.Recre.Pendu.Exercise">
    <value nick="hangman" value="0"/>
    <value nick="write" value="1"/>
    <value nick="write-from-clue" value="2"/>
  </enum>
  <schema id="org.recre.Recre.Pendu" path="/org/recre/Recre/Pendu/" gettext-domain="recre">
    <key name="theme" type="s">
      <default>'any'</default>
      <summary>Theme of the words, “any” for all of them, or nothing for the whole dictionary</summary>
    </key>
    <key name="list" type="s">
      <default>''</default>
      <summary>Word list played in place of the theme, if any</summary>
    </key>
    <key name="exercise" enum="org.recre.Recre.Pendu.Exercise">
      <default>'hangman'</default>
      <summary>Exercise</summary>
    </key>
    <key name="level" enum="org.recre.Recre.Pendu.Level">
      <default>'mixed'</default>
      <summary>Difficulty</summary>
    </key>
    <key name="max-errors" type="i">
      <range min="3" max="15"/>
      <default>10</default>
      <summary>Error limit</summary>
    </key>
    <key name="drawing" enum="org.recre.Recre.Pendu.Drawing">
      <default>'gallows'</default>
      <summary>Drawing</summary>
    </key>
    <key name="accents-count" type="b">
      <default>false</default>
      <summary>Accents count</summary>
    </key>
    <key name="lower-case" type="b">
      <default>false</default>
      <summary>Lower-case letters</summary>
    </key>
    <key name="show-article" type="b">
      <default>false</default>
      <summary>Show the article</summary>
    </key>
  </schema>
</schemalist>
