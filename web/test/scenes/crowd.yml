about: A hundred wild pets with the bundled modules.
ticks: 10000
players:
  - { name: Alex, at: [10.5, 64, 10.5] }
pets:
  - { name: jelly, species: moon_jelly, at: [0.5, 66, 0.5], count: 50, spacing: 3 }
  - { name: fox, species: trail_fox, at: [1.5, 64, 1.5], count: 50, spacing: 3 }
