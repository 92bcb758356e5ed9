"""Model-written teaching material with two scenarios, saved as each kind of document that `bedside build` reads."""

import json
import re
from collections import defaultdict

import docx
import openpyxl
import pptx
from pptx.util import Inches
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Table

SECTIONS = {
    "About this workshop": ["Two stations for second-year residents. Allow twenty minutes for each debrief."],
    "Station 1 door note": [
        "A 71-year-old man has come to the emergency department feeling weak. Assess and treat him."
    ],
    "Station 1 patient script": [
        "You have felt weak for 3 days, and today you could not get up from your chair. If you are asked about"
        " dialysis, admit that you missed two sessions because your daughter was away and nobody could drive you.",
        "You take calcium acetate with meals, and have no allergies.",
    ],
    "Station 1 findings": [
        "The ECG shows peaked T waves and a wide QRS.",
        [
            ["Test", "On arrival", "After treatment"],
            ["Potassium", "7.20 mmol/L", "6.1 mmol/L"],
            ["NA", "134 mmol/L", "135 mmol/L"],
            ["SpO2", "95%", "97%"],
        ],
    ],
    "Station 1 checklist": [
        "The diagnosis is hyperkalemia.",
        [
            ["Action", "Points"],
            ["Asks about missed dialysis", "1"],
            ["Orders an ECG", "1"],
            ["Does not give succinylcholine", "2"],
        ],
    ],
    "Station 2 door note": ["A 19-year-old woman is at the student clinic with an asthma exacerbation. See her now."],
    "Station 2 patient script": ["You have wheezed since you slept in a house with 2 cats. Your inhaler is empty."],
    "Station 2 findings": [[["Finding", "Value"], ["Peak flow", "210 L/min"], ["Stridor", "None"]]],
    "Station 2 checklist": [
        "The diagnosis is asthma exacerbation.",
        "1. Gives inhaled albuterol.",
        "2. Checks her inhaler technique.",
    ],
}


def save_docx(path):
    document = docx.Document()
    for heading, parts in SECTIONS.items():
        document.add_heading(heading, 1)
        for part in parts:
            if isinstance(part, str):
                document.add_paragraph(part)
            else:
                fill(document.add_table(len(part), len(part[0])), part)
    document.add_paragraph().add_run("An old note that was struck out.").font.strike = True
    document.save(path)


def fill(table, rows):
    for row, cells in enumerate(rows):
        for column, text in enumerate(cells):
            table.cell(row, column).text = text


def save_pptx(path):
    deck = pptx.Presentation()
    for heading, parts in SECTIONS.items():
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = heading
        slide.placeholders[1].text = "\n".join(part for part in parts if isinstance(part, str))
        for rows in (part for part in parts if isinstance(part, list)):
            fill(slide.shapes.add_table(len(rows), len(rows[0]), *map(Inches, (1, 4, 8, 2))).table, rows)
    deck.save(path)


def save_pdf(path):
    styles, story = getSampleStyleSheet(), []
    grid = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
    for heading, parts in SECTIONS.items():
        story += [PageBreak()] if heading == "Station 2 door note" else []
        story.append(Paragraph(heading, styles["Heading2"]))
        story += [Paragraph(part) if isinstance(part, str) else Table(part, 150, style=grid) for part in parts]
    SimpleDocTemplate(str(path)).build(story)


def save_xlsx(path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for heading, parts in SECTIONS.items():
        sheet = book.create_sheet(heading)
        for part in parts:
            for row in [[part]] if isinstance(part, str) else part:
                sheet.append([int(text[:-1]) / 100 if text.endswith("%") else text for text in row])
        for cell in (cell for row in sheet for cell in row if isinstance(cell.value, float)):
            cell.number_format = "0%"
    book.save(path)


def save_html(path):
    def markup(part):
        if isinstance(part, str):
            return f"<p>{part}</p>"
        return "<table>" + "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in part) + "</table>"

    body = "".join(f"<h2>{heading}</h2>{''.join(map(markup, parts))}" for heading, parts in SECTIONS.items())
    path.write_text(f"<html><body>{body}</body></html>", "utf-8")


def save_md(path):
    def markup(part):
        return part if isinstance(part, str) else "\n".join(f"| {' | '.join(row)} |" for row in part)

    path.write_text(
        "\n\n".join("\n\n".join([f"# {key}", *map(markup, parts)]) for key, parts in SECTIONS.items()), "utf-8"
    )


def saved(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    globals()[f"save_{path.suffix[1:].lower()}"](path)
    return path


ROLE_WORDS = {"door note": "clinician", "script": "patient", "findings": "environment", "checklist": "evaluator"}
ITEMS = {
    "1": {"Asks about missed dialysis": "PC", "orders an ECG": "PC", "Does not give succinylcholine": "MK"},
    "2": {"Gives inhaled albuterol": "PC", "Checks her inhaler technique.": "ICS"},
}
DIAGNOSES = {"1": "high potassium", "2": "asthma exacerbation"}


def runs(numbers):
    return [{"first": number, "last": number} for number in numbers]


class Reader:
    """A scripted model that sorts this material by its headings. `change` may spoil an answer."""

    def __init__(self, server):
        server.script = self.answer
        self.change = lambda answer: answer
        self.roles = {}

    def answer(self, request):
        system, question = (request["messages"][place]["content"] for place in (0, -1))
        sections, heading = defaultdict(list), ""
        for number, text in re.findall(r"^(\d+)(?: \(heading\))?: (\".*)$", system, re.M):
            heading = json.loads(text) if json.loads(text) in SECTIONS else heading
            if station := re.match(r"Station (\d) ", heading):
                self.roles[text] = next(role for words, role in ROLE_WORDS.items() if words in heading)
                sections[station[1], self.roles[text]].append(int(number))
        return self.change(self.fair(request["response_format"]["json_schema"]["schema"], question, sections))

    def fair(self, schema, question, sections):
        if "scenarios" in schema["properties"]:
            own = defaultdict(list)
            for (station, _), numbers in sections.items():
                own[station] += runs(numbers)
            return {"scenarios": [{"title": f"Station {key}", "own_passages": each} for key, each in own.items()]}
        if "excerpts" in schema["properties"]:
            listed = re.findall(r'^(\d+): (".*?")(?: \(under.*)?$', question, re.M)
            return {"excerpts": [{"excerpt": int(place), "reader": self.roles[text]} for place, text in listed]}
        station = re.search(r'"Station (\d)"', question)[1]
        if "items" in schema["properties"]:
            return {"items": [{"text": text, "competency": key} for text, key in ITEMS[station].items()]}
        packets = {role: runs(sections[station, role]) for role in ROLE_WORDS.values()}
        return packets | {"diagnosis": DIAGNOSES[station], "giveaways": []}
