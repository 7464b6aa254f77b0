about: Bolts from a player who does not sneak, and keeps an eye on one who does.
priority: 15
only_when_needed: true
root: 1
nodes:
  1: { type: priority, children: [2, 6] }
  2: { type: mem_sequence, name: bolt, children: [3, 4, 5] }
  3: { type: player_near, with: { range: 6, ignore_sneaking: true } }
  4: { type: remember, with: { memory: startled, ticks: 200 } }
  5: { type: flee, with: { distance: 14 } }
  6: { type: sequence, name: watch, children: [7, 8] }
  7: { type: player_near, with: { range: 10 } }
  8: { type: look_at }
