"""The story's scenes as a state machine: each `go` is a trigger, and each `if` on it a guard."""

from functools import lru_cache

from transitions import EventData, Machine, Transition

from runner.story.loader import building
from runner.story.story import Story


class _SceneChange(Transition):
    """Scenes have no callbacks, and leaving out the search for them halves the cost of a step."""

    def execute(self, event_data: EventData) -> bool:
        for guard in self.conditions:
            if not guard.check(event_data):
                return False
        event_data.model.scene = self.dest  # type: ignore[attr-defined]
        return True


class _SceneMachine(Machine):
    transition_cls = _SceneChange


@lru_cache(maxsize=4)
def scene_graph(story: Story) -> Machine:
    """One machine serves every game of a story. A game's Progress is the model."""
    with building():
        machine = _SceneMachine(
            model=None,
            states=list(story.adventure.scenes),
            initial=story.adventure.start,
            auto_transitions=False,  # they would number the square of the scenes
            model_attribute="scene",
        )
        for scene, exits in story.exits.items():
            for beat in exits:
                for way in beat.go:
                    machine.add_transition(beat.trigger, scene, way.go, conditions=way.condition)
    return machine
