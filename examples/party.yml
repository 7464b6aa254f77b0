about: Ash and Elm each stand nearer a different zombie but take them on together, and then tend one player each.
ticks: 300

players:
  - { name: Alex, at: [0.5, 64, -1.5] }
  - { name: Sam, at: [0.5, 64, 2.5] }

pets:
  - { name: Ash, species: companion, owner: Alex, at: [2.5, 64, -0.5] }
  - { name: Elm, species: companion, owner: Alex, at: [2.5, 64, 1.5] }

mobs:
  - { name: Zed, type: zombie, at: [8.5, 64, -3.5] }
  - { name: Zia, type: zombie, at: [8.5, 64, 4.5] }

events:
  - { tick: 160, player: Alex, hurt: 12 }
  - { tick: 160, player: Sam, hurt: 10 }

expect:
  - { pet: Ash, effect: damage, target: Zed, between: [1, 50] }
  - { pet: Elm, effect: damage, target: Zed, between: [1, 50] }
  - { effect: damage, target: Zia, never: true, between: [1, 50] }
  - { mob: Zed, present: false, tick: 159 }
  - { mob: Zia, present: false, tick: 159 }
  - { pet: Ash, effect: heal, target: Alex, between: [160, 180] }
  - { pet: Elm, effect: heal, target: Sam, between: [160, 180] }
  - { player: Alex, health: 20 }
  - { player: Sam, health: 20 }
