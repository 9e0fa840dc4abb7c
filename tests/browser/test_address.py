"""The address for students, as a browser shows it."""

from playwright.sync_api import expect


def test_the_address_and_all_of_its_qr_code_fit_on_a_laptop(student):
    teacher = student("teacher", {"width": 1366, "height": 640})  # less the browser's own bars
    teacher.button("Show the address for students").click()
    expect(teacher.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(teacher.page.locator(".address")).to_be_in_viewport(ratio=1)


def test_a_base_path_that_ends_like_a_page_stays_whole(student, prefixed_server):
    teacher = student("pig-lab/", at=prefixed_server)
    teacher.button("For teachers").last.click()
    teacher.page.get_by_test_id("stTopNavDropdownLink").get_by_text("Plans and sheets").click()
    teacher.button("Show the address for students").click()
    expect(teacher.page.locator(".address")).to_have_text(f"{teacher.url}/pig-lab/?game=pig")
