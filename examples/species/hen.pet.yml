name: Hen
body: CHICKEN
locomotion: GROUNDED
behaviors: [forage, idle_look]
