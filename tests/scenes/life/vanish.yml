about: Pets would give away an owner who is vanished or spectating, so they are away until the owner is back.
ticks: 100
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: jo, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 0.5] }
  - { name: guard, species: trail_fox, owner: Alex, at: [5.5, 64, 5.5], staying: true }
events:
  - { tick: 20, player: Alex, vanished: true }
  - { tick: 25, command: /fmm reload }
  - { tick: 30, restart: true }
  - { tick: 40, player: Alex, vanished: false }
  - { tick: 60, player: Alex, game_mode: spectator }
  - { tick: 80, player: Alex, game_mode: creative }
expect:
  - { pets: 0, throughout: [20, 39] }
  - { pets: 2, throughout: [40, 59] }
  - { pets: 0, throughout: [60, 79] }
  - { pets: 2, throughout: [80, 100] }
