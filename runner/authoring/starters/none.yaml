format: 1
title: Untitled
start: platform             # the first scene

variables:                  # the starting value fixes the type
  asked_the_porter: false

scenes:
  platform:
    text: |                 # under a |, write anything; a blank line starts a paragraph
      The last train stands with its doors open and its lights off. A porter is
      sweeping the same yard of platform over and over.
    choices:
      - say: Ask the porter where it goes
        once: true
        do: asked_the_porter = true
        text: |             # with no `go`, the menu comes back
          "Not the front carriage," he says, which is not what you asked.
      - say: Get in at the front
        go: front
      - say: Get in at the back
        if: asked_the_porter
        go: back

  front:
    text: Every seat has a ticket tucked into it, and one has your name.
    ending: Reserved

  back:
    text: You are home by one. The front carriage does not arrive with you.
    ending: Good Advice
