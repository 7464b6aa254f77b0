name: Hermit
body: FOX
locomotion: STATIONARY
behaviors: [quest, idle_look]
