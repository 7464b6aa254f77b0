about: A fish on the bank hops back in. One far inland lies still until its owner comes to water.
ticks: 400
world:
  blocks:
    - { from: [20, 60, -5], to: [30, 63, 5], block: water }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: bank, species: reef_darter, at: [17.5, 64, 0.5] }
  - { name: inland, species: reef_darter, owner: Alex, at: [7.5, 64, 0.5] }
events:
  - { tick: 200, player: Alex, teleport: [19.5, 64, 0.5] }
expect:
  - { pet: bank, in_water: true, throughout: [100, 400] }
  - { pet: inland, travels: 0, between: [1, 199] }
  - { pet: inland, in_water: true, throughout: [230, 400] }
