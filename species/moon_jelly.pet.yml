# A gentle night flyer. It glows after dark, swells in the rain, stings when touched, and crosses the sky in flocks.
species: moon_jelly
name: '&bMoon Jelly'
body: ALLAY
locomotion: FLYING
scale: 1.2
health: 12
icon: GLOW_INK_SAC
tamingFood: [COD]
breedingFood: [GLOW_BERRIES]

float:
  hoverHeight: 1.5
  hoverVariance: 0.75

behaviors:
  - migrate
  - stay
  - follow_owner
  - rain_bloom
  - drift
  - hover
  - night_glow
  - sting

variants:
  - model: moon_jelly
    weight: 4
  # The rarer kind also lets its owner see in the dark.
  - model: moon_jelly_blue
    name: '&9Blue Moon Jelly'
    weight: 1
    behaviors:
      - owner_effect

wildSpawn:
  minGroup: 2
  maxGroup: 3
  time: NIGHT
  environments: [NORMAL]

migration:
  chancePerNight: 0.15
