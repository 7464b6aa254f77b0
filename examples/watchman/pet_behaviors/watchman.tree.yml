priority: 8
only_when_needed: true
root: 1
nodes:
  1: { type: priority, children: [2, 5, 8], at: [200, 100] }
  2: { type: sequence, name: Hunt, children: [3, 4], at: [-140, 200] }
  3: { type: player_near, with: { range: 8, must_see: true, ignore_owner: true, ignore_sneaking: false }, at: [-220, 300] }
  4: { type: chase, with: { speed: 0.3, within: 2 }, at: [-50, 300] }
  5: { type: sequence, name: Keep watch, children: [6, 7], at: [200, 200] }
  6: { type: on_route, with: { width: 2 }, at: [120, 300] }
  7: { type: patrol, with: { posts: [-7 0 0, 7 0 0], from_home: true, speed: 0.15, rest_ticks: 20 }, at: [290, 300] }
  8: { type: go_home, with: { speed: 0.2, within: 1.5 }, at: [370, 200] }
