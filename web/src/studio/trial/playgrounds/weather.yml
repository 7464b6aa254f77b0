about: Alex and the pet stand about while rain comes and goes, and then night falls.
ticks: 600
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: Pet, species: SPECIES, owner: Alex, at: [-2.5, 64, 1.5] }
events:
  - { tick: 100, rain: true }
  - { tick: 250, rain: false }
  - { tick: 350, time: 18000 }
  - { tick: 500, time: 1000 }
