"""A teacher and students, each with a browser of their own."""

from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key
from tests.pages.driver import Visit


class Teacher(Visit):
    @property
    def key(self):
        return Key(self.saved("room-teacher"), self.code)

    @property
    def code(self):
        return self.app.session_state["class"]

    def my_classes(self):
        self.app.query_params.clear()
        return self.go("lead")

    def console(self):
        self.app.query_params.clear()
        return self.go("lead", {"class": self.code})

    def tool(self, tab):
        return self.go("lead", {"class": self.code, "tab": tab})

    def send(self, activity, slide=None):
        self.console().set("selectbox", "What next", activity).click("Send everyone")
        return self.slide(slide) if slide else self

    def slide(self, name):
        return self.press("remote", {"slide": name})

    def student(self, **items):
        """Someone new, who walks in with the class's code."""
        visit = Visit("class", {"code": self.code.lower()}, **items)
        return visit.click("I am new") if "I am new to this class" in visit.buttons else visit

    def card(self, student):
        cards = rooms().register.cards(self.key)
        return next(one.code for one in cards if one.nickname == nickname(student))

    def marks(self, view="Grid", lesson=None, showing=False):
        """The HTML of the marks, in another tab."""
        self.tab = Visit("marks", {"class": self.code}, self.device)
        self.tab.set("button_group", "View", view)
        if lesson is not None:
            self.tab.set("selectbox", "Lesson", lesson)
        return self.tab.set("toggle", "Show names", showing).component("form")["html"]

    def mark(self, student, field, value="", **more):
        number = student.app.session_state["member"].number
        self.tab.press("form", {"student": number, "field": field, "value": value, **more})
        return self.tab.component("form")["html"]

    @property
    def kept(self):
        return {item.name: item.text for item in rooms().work.of_class(self.key)}


def classroom(**items):
    teacher = Teacher("lead", **items).click("Start a class")
    return teacher, teacher.student()


def with_card(card, **items):
    """A browser that has scanned this card."""
    return Visit("class", fragment=f"card={card}", **items)


def nickname(student):
    return student.app.session_state["member"].nickname


def everything_sent_to(visit):
    return str([element.proto for element in visit.app.main if hasattr(element, "proto")]) + str(
        visit.device
    )
