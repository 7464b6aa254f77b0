name: Watchdog
body: WOLF
locomotion: GROUNDED
behaviors: [stay, follow_owner, guard, idle_look]
