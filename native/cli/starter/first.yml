# yaml-language-server: $schema=../.petmind/scene.schema.json
about: Jo drifts about until Alex walks away, and then follows.
seed: 1
ticks: 500

players:
  - { name: Alex, at: [0.5, 64, 0.5] }

pets:
  - { name: Jo, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 0.5] }

events:
  - { tick: 200, player: Alex, walk_to: [25.5, 64, 0.5] }

expect:
  - { pet: Jo, runs: drift, between: [1, 200] }
  - { pet: Jo, runs: follow_owner, between: [200, 320] }
  - { pet: Jo, near: Alex, within: 8 }
