<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>quartet</id>
  <name>Quartet</name>
  <summary>Four pixel-art games</summary>
  <summary xml:lang="ru">Четыре пиксельные игры</summary>
  <summary xml:lang="tr">Dört piksel oyunu</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Quartet holds four games, in English, Russian and Turkish. Every run can be resumed, rewound
      and replayed, and each day has four short events to compare with friends.
    </p>
    <ul>
      <li>Supaplex: 28 puzzles of falling stones and prowling scissors, with a level editor, and the levels and demos of the 1991 game</li>
      <li>Quantum Race: fly a ship that is never quite where it seems</li>
      <li>Space Invaders, A New Threat: eight swarms and their carrier, for one or two players</li>
      <li>Bricks: aim up to 200 balls at numbered blocks</li>
    </ul>
  </description>
  <launchable type="desktop-id">quartet.desktop</launchable>
  <provides>
    <binary>quartet</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
