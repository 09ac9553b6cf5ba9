<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.recre.Recre.Cards.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="lightning" value="3"/>
  </enum>
  <enum id="org.recre.Recre.Cards.Sort">
    <value nick="suit" value="0"/>
    <value nick="value" value="1"/>
  </enum>
  <enum id="org.recre.Recre.Cards.Pack">
    <value nick="52-cards" value="52"/>
    <value nick="32-cards" value="32"/>
  </enum>
  <enum id="org.recre.Recre.Huit.Length">
    <value nick="one-round" value="0"/>
    <value nick="200-points" value="200"/>
    <value nick="500-points" value="500"/>
  </enum>
  <enum id="org.recre.Recre.President.Length">
    <value nick="one-round" value="1"/>
    <value nick="5-rounds" value="5"/>
    <value nick="10-rounds" value="10"/>
  </enum>
  <enum id="org.recre.Recre.Belote.Length">
    <value nick="one-deal" value="0"/>
    <value nick="500-points" value="500"/>
    <value nick="1000-points" value="1000"/>
  </enum>

  <schema id="org.recre.Recre.Cards" path="/org/recre/Recre/Cards/">
    <key name="speed" enum="org.recre.Recre.Cards.Speed">
      <default>'normal'</default>
      <summary>Speed of the cards and of the computer players</summary>
    </key>
    <key name="four-colors" type="b">
      <default>false</default>
      <summary>Blue diamonds and green clubs</summary>
    </key>
  </schema>

  <schema id="org.recre.Recre.Table" path="/org/recre/Recre/Table/">
    <key name="pack" enum="org.recre.Recre.Cards.Pack">
      <default>'52-cards'</default>
      <summary>Deck of a new table</summary>
    </key>
    <key name="hide-hands" type="b">
      <default>false</default>
      <summary>Keep hands face down until their player asks</summary>
    </key>
    <key name="n-seats" type="i">
      <range min="1" max="12"/>
      <default>4</default>
      <summary>Number of players</summary>
    </key>
    <key name="seat-players" type="as">
      <default>[]</default>
      <summary>For each seat of a person without a name, the id of a player, or nothing for a guest</summary>
    </key>
    <key name="guests" type="as">
      <default>[]</default>
      <summary>For each seat, the name of its guest</summary>
    </key>
  </schema>

  <schema id="org.recre.Recre.Bataille" path="/org/recre/Recre/Bataille/">
    <key name="seats" type="a(ss)">
      <default>[('person', ''), ('normal', '')]</default>
      <summary>Who plays: person, easy, normal or strong, and a name</summary>
    </key>
    <key name="seat-players" type="as">
      <default>[]</default>
      <summary>For each seat of a person without a name, the id of a player, or nothing for a guest</summary>
    </key>
    <key name="pack" enum="org.recre.Recre.Cards.Pack">
      <default>'52-cards'</default>
      <summary>Deck</summary>
    </key>
    <key name="short-game" type="b">
      <default>false</default>
      <summary>Go through the piles only once</summary>
    </key>
  </schema>

  <schema id="org.recre.Recre.Huit" path="/org/recre/Recre/Huit/">
    <key name="seats" type="a(ss)">
      <default>[('person', ''), ('normal', '')]</default>
      <summary>Who plays: person, easy, normal or strong, and a name</summary>
    </key>
    <key name="seat-players" type="as">
      <default>[]</default>
      <summary>For each seat of a person without a name, the id of a player, or nothing for a guest</summary>
    </key>
    <key name="sort" enum="org.recre.Recre.Cards.Sort">
      <default>'suit'</default>
      <summary>Order of a hand</summary>
    </key>
    <key name="length" enum="org.recre.Recre.Huit.Length">
      <default>'200-points'</default>
      <summary>Length of a game</summary>
    </key>
    <key name="stack-twos" type="b">
      <default>false</default>
      <summary>A 2 answers a 2, and the penalties add up</summary>
    </key>
    <key name="no-final-eight" type="b">
      <default>false</default>
      <summary>Nobody may finish on an 8</summary>
    </key>
    <key name="must-call" type="b">
      <default>false</default>
      <summary>The last card must be called</summary>
    </key>
  </schema>

  <schema id="org.recre.Recre.President" path="/org/recre/Recre/President/">
    <key name="seats" type="a(ss)">
      <default>[('person', ''), ('normal', ''), ('normal', ''), ('normal', '')]</default>
      <summary>Who plays: person, easy, normal or strong, and a name</summary>
    </key>
    <key name="seat-players" type="as">
      <default>[]</default>
      <summary>For each seat of a person without a name, the id of a player, or nothing for a guest</summary>
    </key>
    <key name="sort" enum="org.recre.Recre.Cards.Sort">
      <default>'value'</default>
      <summary>Order of a hand</summary>
    </key>
    <key name="length" enum="org.recre.Recre.President.Length">
      <default>'5-rounds'</default>
      <summary>Length of a game</summary>
    </key>
    <key name="or-nothing" type="b">
      <default>false</default>
      <summary>After an equal value, the next player matches it or misses a turn</summary>
    </key>
    <key name="four-closes" type="b">
      <default>false</default>
      <summary>The fourth card of a value in a row closes the trick</summary>
    </key>
    <key name="revolution" type="b">
      <default>false</default>
      <summary>Four cards played at once reverse the order</summary>
    </key>
    <key name="no-final-two" type="b">
      <default>false</default>
      <summary>Whoever finishes on a 2 goes last</summary>
    </key>
  </schema>

  <schema id="org.recre.Recre.Belote" path="/org/recre/Recre/Belote/">
    <key name="seats" type="a(ss)">
      <default>[('person', ''), ('normal', ''), ('strong', ''), ('normal', '')]</default>
      <summary>Who plays: person, easy, normal or strong, and a name</summary>
    </key>
    <key name="seat-players" type="as">
      <default>[]</default>
      <summary>For each seat of a person without a name, the id of a player, or nothing for a guest</summary>
    </key>
    <key name="sort" enum="org.recre.Recre.Cards.Sort">
      <default>'suit'</default>
      <summary>Order of a hand</summary>
    </key>
    <key name="length" enum="org.recre.Recre.Belote.Length">
      <default>'1000-points'</default>
      <summary>Length of a game</summary>
    </key>
    <key name="annonces" type="b">
      <default>false</default>
      <summary>Runs and fours of a kind score points</summary>
    </key>
    <key name="no-undertrump" type="b">
      <default>false</default>
      <summary>Whoever cannot beat an opponent’s trump may play any card</summary>
    </key>
    <key name="tie-is-dedans" type="b">
      <default>false</default>
      <summary>A tie loses the contract</summary>
    </key>
    <key name="clockwise" type="b">
      <default>false</default>
      <summary>Clockwise</summary>
    </key>
  </schema>
</schemalist>
