about: In rain a jelly swells and drifts higher. One that is staying swells too, and one under a roof does not.
ticks: 1000
world:
  blocks:
    - { from: [30, 69, -10], to: [50, 69, 10], block: stone }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: free, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 0.5] }
  - { name: parked, species: moon_jelly, owner: Alex, at: [-4.5, 65.5, 0.5], staying: true }
  - { name: dry, species: moon_jelly, at: [40.5, 65.5, 0.5] }
events:
  - { tick: 100, rain: true }
  - { tick: 800, rain: false }
expect:
  - { pet: free, scale: 1.2, throughout: [1, 99] }
  - { pet: free, scale: [1.25, 1.42], tick: 135 }
  - { pet: free, scale: 1.5, throughout: [180, 799] }
  - { pet: parked, scale: 1.5, throughout: [180, 799] }
  - { pet: parked, never_runs: rain_bloom }
  - { pet: free, runs: rain_bloom, throughout: [125, 799] }
  - { pet: free, height: [65.4, 67.3], throughout: [300, 799] }
  - { pet: free, height: [66.3, 67.3], between: [300, 799] }
  - { pet: free, travels: [15, 59], between: [100, 799] }
  - { pet: free, scale: 1.2, throughout: [880, 1000] }
  - { pet: dry, scale: 1.2, throughout: [1, 1000] }
  - { pet: dry, never_runs: rain_bloom }
