"""A teacher and students, each with a browser of their own."""

import json

from pages.ui.server.rooms import rooms
from tests.pages.driver import Visit


class Teacher(Visit):
    @property
    def key(self):
        return json.loads(self.device["room-key"])

    @property
    def code(self):
        return rooms().room(self.key).code

    def send(self, activity, slide=None):
        self.go("class").set("selectbox", "What next", activity).click("Send everyone")
        return self.slide(slide) if slide else self

    def slide(self, name):
        return self.press("remote", {"slide": name})

    def student(self, **items):
        return Visit("class", {"code": self.code.lower()}, **items)

    def marks(self, view="Grid", lesson=None, showing=False):
        """The HTML of the marks, in another tab."""
        self.tab = Visit("marks", saved=self.device).set("button_group", "View", view)
        if lesson:
            self.tab.set("selectbox", "Lesson", lesson)
        return self.tab.set("toggle", "Show names", showing).component("form")["html"]

    def mark(self, student, field, value="", **more):
        number = rooms().member(self.code, json.loads(student.device["room-token"])).number
        self.tab.press("form", {"student": number, "field": field, "value": value, **more})
        return self.tab.component("form")["html"]

    @property
    def kept(self):
        return {item.name: item.text for item in rooms().work.of_class(self.key)}


def classroom(**items):
    teacher = Teacher("class", **items).click("Start a class")
    return teacher, teacher.student()


def nickname(student):
    return student.app.session_state["member"].nickname


def everything_sent_to(visit):
    return str([element.proto for element in visit.app.main if hasattr(element, "proto")]) + str(
        visit.device
    )
