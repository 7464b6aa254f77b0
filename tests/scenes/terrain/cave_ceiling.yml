about: In a cave too low for its hover band a flyer keeps under the ceiling, drifts, and follows.
ticks: 900
files:
  species/lofty.pet.yml: 'float: { hoverHeight: 3, hoverVariance: 0.5 }'
world:
  blocks:
    - { from: [-20, 66, -20], to: [80, 66, 20], block: stone }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: lofty, species: lofty, owner: Alex, at: [2.5, 65, 0.5] }
events:
  - { tick: 500, player: Alex, walk_to: [20.5, 64, 0.5] }
  - { tick: 750, player: Alex, teleport: [60.5, 64, 0.5] }
expect:
  - { pet: lofty, height: [64.5, 65.4], throughout: [1, 900] }
  - { pet: lofty, travels: [4, 30], between: [1, 499] }
  - { pet: lofty, near: Alex, within: 7, throughout: [1, 749] }
  - { pet: lofty, near: Alex, within: 5, throughout: [760, 900] }
