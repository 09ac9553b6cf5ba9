<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.recre.Recre.Patience.Level">
    <value nick="easy" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="hard" value="2"/>
  </enum>
  <enum id="org.recre.Recre.Reussite.Draw">
    <value nick="one-card" value="1"/>
    <value nick="three-cards" value="3"/>
  </enum>

  <schema id="org.recre.Recre.Reussite" path="/org/recre/Recre/Reussite/">
    <key name="level" enum="org.recre.Recre.Patience.Level">
      <default>'easy'</default>
      <summary>Level of the next deal</summary>
    </key>
    <key name="draw" enum="org.recre.Recre.Reussite.Draw">
      <default>'one-card'</default>
      <summary>Cards drawn from the stock at a time, in the next deal</summary>
    </key>
    <key name="sign" type="b">
      <default>true</default>
      <summary>Say whether the game can still be won</summary>
    </key>
    <key name="auto-home" type="b">
      <default>true</default>
      <summary>Safe cards, and the last ones, go to the foundations by themselves</summary>
    </key>
  </schema>

  <schema id="org.recre.Recre.Freecell" path="/org/recre/Recre/Freecell/">
    <key name="level" enum="org.recre.Recre.Patience.Level">
      <default>'easy'</default>
      <summary>Level of the next deal</summary>
    </key>
    <key name="sign" type="b">
      <default>true</default>
      <summary>Say whether the game can still be won</summary>
    </key>
    <key name="auto-home" type="b">
      <default>true</default>
      <summary>Safe cards, and the last ones, go to the foundations by themselves</summary>
    </key>
  </schema>
</schemalist>
