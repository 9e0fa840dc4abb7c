"""The activities that a class can be sent to, by the address of each one's page."""

from pages.lessons import LESSONS
from pages.quiz import answers
from pig_core.classroom import plan
from pig_core.classroom.work_key import PRACTICE

LIVE_GAME, PLAY, OUR_DICE, TOURNAMENT = plan.LIVE_GAME, "play", "our-dice", "lab"
TABLES = "tables"  # not a page: the class is sent to Play, with a deal in force
QUIZ_LABELS = {quiz: f"{answers.ICON} {title}" for quiz, title in answers.TITLES.items()}

ACTIVITIES = {
    **{lesson.slug: lesson.label for lesson in LESSONS},
    **QUIZ_LABELS,
    PRACTICE: "⭐ Practice",
    plan.INVENT: "🎡 Invent a game",
    plan.FAIR: "🎪 Games fair",
    plan.OWN_PACE: "📋 Lessons at their own pace",
    PLAY: "🐷 Play Pig",
    TABLES: "👥 Play at tables",
    LIVE_GAME: "🙋 The stand-up game (SKUNK)",
    OUR_DICE: "📊 Our dice",
    TOURNAMENT: "🏆 Strategy tournament",
}
