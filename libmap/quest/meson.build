libmap_sources += files(
  'kind.c',
  'check/check.c', 'check/report.c', 'check/rules.c', 'check/things.c',
  'format/edit.c', 'format/quest.c', 'format/reach.c', 'format/read.c', 'format/schema.c',
  'format/value.c',
  'game/adventure.c', 'game/combat.c', 'game/command.c', 'game/game.c', 'game/turn.c',
  'search/bot-effects.c', 'search/bot-locks.c', 'search/bot-roam.c',
  'search/bot.c', 'search/dead-ends.c', 'search/positions.c',
  'search/puzzle.c', 'search/search.c',
  'text/chart.c', 'text/choices.c', 'text/describe.c', 'text/goods.c', 'text/hint.c',
  'text/interpreter.c', 'text/look.c', 'text/narrate.c', 'text/place.c',
  'text/scope.c', 'text/talk.c', 'text/transcript.c', 'text/travel.c', 'text/turns.c',
  'text/vocabulary.c', 'text/wield.c', 'text/words.c',
)
