name: Hermit
body: VILLAGER
locomotion: STATIONARY
behaviors: [quest, idle_look]
