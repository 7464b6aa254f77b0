about: Both sides' pets are away for 15 seconds after the last blow between players, and a zombie's blow sends none away.
ticks: 460
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
  - { name: Sam, at: [3.5, 64, 0.5] }
mobs:
  - { name: zed, type: zombie, at: [0.5, 64, 9.5] }
pets:
  - { name: jo, species: trail_fox, owner: Alex, at: [1.5, 64, 2.5] }
  - { name: bo, species: trail_fox, owner: Sam, at: [3.5, 64, 2.5] }
events:
  - { tick: 10, player: Alex, hurt: 1, by: zed }
  - { tick: 50, player: Alex, hurt: 1, by: Sam }
  - { tick: 150, player: Sam, hurt: 1, by: Alex }
expect:
  - { pets: 2, throughout: [1, 49] }
  - { pets: 0, throughout: [50, 449] }
  - { pets: 2, throughout: [450, 460] }
  - { player: Alex, chat: keep away, times: 1 }
