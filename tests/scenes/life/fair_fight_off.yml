about: With pvpHideSeconds at 0, pets stay through a fight.
ticks: 40
config: { pvpHideSeconds: 0 }
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
  - { name: Sam, at: [3.5, 64, 0.5] }
pets:
  - { name: jo, species: trail_fox, owner: Alex, at: [1.5, 64, 2.5] }
events:
  - { tick: 10, player: Alex, hurt: 1, by: Sam }
expect:
  - { player: Alex, health: 19, tick: 10 }
  - { pets: 1, throughout: [1, 40] }
