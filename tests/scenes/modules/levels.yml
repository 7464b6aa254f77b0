about: A pup earns levels from play and from kills, and keeps them through a restart. A wild one has none.
ticks: 200
files:
  species/pup.pet.yml: |
    body: WOLF
    locomotion: GROUNDED
    health: 10
    behaviors:
      - petting
      - levels: { first_level_xp: 3, growth: 2, max_level: 3, kill_xp: 50 }
      - sting: { damage: 20, reach: 2 }
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
mobs:
  - { name: first, type: zombie, at: [9.5, 64, 0.5] }
  - { name: distant, type: zombie, at: [40.5, 64, 0.5] }
pets:
  - { name: rex, species: pup, owner: Alex, at: [2.5, 64, 0.5] }
  - { name: stray, species: pup, at: [2.5, 64, 20.5] }
events:
  - { tick: 10, player: Alex, click: rex, sneaking: true }
  - { tick: 20, player: Alex, click: rex }
  - { tick: 30, mob: first, hurt: 99, by: Alex }
  - { tick: 40, player: Alex, teleport: [30.5, 64, 0.5] }
  - { tick: 45, mob: distant, hurt: 99, by: Alex }
  - { tick: 50, player: Alex, teleport: [0.5, 64, 0.5] }
  - { tick: 60, spawn: { name: close, type: zombie, at: [3.5, 64, 0.5] } }
  - { tick: 120, restart: true }
  - { tick: 180, player: Alex, command: /fmm pets }
expect:
  - { pet: rex, effect: label, name: Lv 1, tick: 1 }
  - { pet: rex, memory: levels_xp, value: 1, tick: 29 }
  - { pet: rex, effect: label, name: Lv 2, tick: 30 }
  - { pet: rex, health: 12, tick: 30 }
  - { pet: rex, memory: levels_xp, value: 3, tick: 59 }
  - { pet: rex, effect: label, name: Lv 3, between: [60, 80] }
  - { pet: rex, effect: sound, name: entity.player.levelup, times: 2 }
  - { pet: rex, memory: levels_xp, value: 53 }
  - { pet: rex, health: 14 }
  - { player: Alex, menu: Lv 3 }
  - { pet: stray, effect: label, never: true }
