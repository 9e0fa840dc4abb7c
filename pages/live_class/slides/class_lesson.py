"""A lesson that a class is being taught: the projector's own work on it, and the students'."""

from dataclasses import dataclass, replace

from pages.lessons.kit import class_work
from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import Lesson, Wording
from pages.lessons.kit.work import MOST_POOLED, Pacing, Work
from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pages.ui.shell import waiting
from pig_core.classroom.plan import Plan, Task


@dataclass(frozen=True)
class ClassLesson:
    teacher: Teacher
    lesson: Lesson
    wording: Wording

    @property
    def plan(self) -> Plan:
        return self.teacher.room.plan

    @property
    def work(self) -> Work:
        """The projector's controls and trials. They are in no notebook."""
        own = self.lesson.work(self.plan.rules, self.wording)
        return replace(
            own,
            attempt=own.attempt._replace(projector=self.teacher.room.code),
            trial_steps=own.trial_steps.up_to(min(own.trial_steps.most, MOST_POOLED)),
            pacing=Pacing.of(self.plan),
        )

    def asks(self, task: Task) -> bool:
        return not self.plan.is_off(self.lesson.slug, task)

    def entries(self) -> list[Entry]:
        """The entry of each student who has begun the lesson under the class's rules."""
        return list(self._by_student().values())

    def work_by_nickname(self) -> dict[str, Work]:
        entries, everyone = self._by_student(), rooms().everyone(self.teacher.key)
        return {one.nickname: entries[one.number].work for one in everyone if one.number in entries}

    def _by_student(self) -> dict[int, Entry]:
        key, rules = self.teacher.key, self.plan.rules

        def read() -> dict[int, Entry]:
            return {
                student: items.entry(self.lesson, self.wording, rules, self.plan)
                for student, items in class_work.by_student(key, self.lesson.slug).items()
            }

        version = (rooms().work.stamp(key), self.plan)
        return waiting.remembered("class-entries", version, read)

    def size(self) -> int:
        """How many students are here or have begun the lesson, so nobody waits for the absent."""
        begun, everyone = self._by_student(), rooms().everyone(self.teacher.key)
        return sum(one.status == "here" or one.number in begun for one in everyone)
