"""A shift of the hall on its way to the GPU and back. Nothing here waits until it must."""

from collections.abc import Callable, Sequence

import torch
from batch import Answers, Inputs, Layout, Targets
from hall import Hall
from learner import Learner
from torch import Tensor


class Recorded:
    """Does some work once as it is written, and from then on as a CUDA graph, in one launch."""

    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work
        self._graph: torch.cuda.CUDAGraph | None = None

    def __call__(self) -> None:
        if self._graph:
            self._graph.replay()
            return
        self._work()
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, stream=torch.cuda.current_stream()):
            self._work()


class Mirrored:
    """Tensors that are both in the computer's memory and in the GPU's."""

    def __init__(self, tensors: Sequence[Tensor]) -> None:
        self.here = [tensor.pin_memory() for tensor in tensors]
        self.there = [tensor.cuda() for tensor in tensors]

    def send(self) -> None:
        for here, there in zip(self.here, self.there):
            there.copy_(here, non_blocking=True)

    def fetch(self) -> None:
        for here, there in zip(self.here, self.there):
            here.copy_(there, non_blocking=True)


class Shift:
    def __init__(self, hall: Hall, index: int, seats: int, learner: Learner) -> None:
        self._hall, self._index = hall, index
        playing, learning = Layout(hall.cells.repeat(seats), "cuda"), Layout(hall.cells, "cuda")
        self._questions, self._answers = Mirrored(Inputs.of(playing)), Mirrored(Answers.of(playing))
        self._lessons, self._targets = Mirrored(Inputs.of(learning)), Mirrored(Targets.of(learning))
        self._answer = Recorded(
            lambda: learner.answer(
                playing, Inputs(*self._questions.there), Answers(*self._answers.there)
            )
        )
        self._learn = Recorded(
            lambda: learner.learn(
                learning, Inputs(*self._lessons.there), Targets(*self._targets.there)
            )
        )
        self._copying = torch.cuda.Stream()
        self._answered: torch.cuda.Event | None = None

    def work(self, learns: bool) -> None:
        """Takes each game to its next question, and sets the GPU to answer those and to learn."""
        if self._answered:
            self._answered.synchronize()
        self._hall.play(
            self._index, self._answers.here if self._answered else None, self._questions.here
        )
        with torch.cuda.stream(self._copying):
            self._questions.send()
            if learns:
                self._hall.draw_lessons(self._lessons.here, self._targets.here)
                self._lessons.send()
                self._targets.send()
        computing = torch.cuda.current_stream()
        computing.wait_stream(self._copying)
        if learns:
            self._learn()
        self._answer()
        self._copying.wait_stream(computing)
        with torch.cuda.stream(self._copying):
            self._answers.fetch()
        self._answered = self._copying.record_event()
