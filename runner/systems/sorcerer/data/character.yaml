# What `tallow character` plays.
format: 1
title: A New Sorcerer
system: sorcerer
hero: new
start: made
scenes:
  made:
    text: "{hero.name} is kept, and can be chosen in any adventure that takes your own hero."
    ending: Ready for Trouble
