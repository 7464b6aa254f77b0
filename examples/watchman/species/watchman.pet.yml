name: Watchman
body: ZOMBIE
locomotion: GROUNDED
tamingFood: [ROTTEN_FLESH]
behaviors: [stay, follow_owner, watchman, wander, idle_look]
wildSpawn: { enabled: false }
