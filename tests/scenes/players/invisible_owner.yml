about: With the setting, a pet does not give away an owner who has drunk a potion of invisibility.
ticks: 160
config: { hidePetsWhileInvisible: true }
players: [{ name: Kim, at: [0.5, 64, 0.5] }]
pets: [{ name: fox, species: trail_fox, owner: Kim, at: [2.5, 64, 0.5] }]
events:
  - { tick: 20, player: Kim, potion: invisibility, duration: 100 }
expect:
  - { pets: 0, tick: 22 }
  - { pets: 0, tick: 115 }
  - { pets: 1, tick: 160 }
