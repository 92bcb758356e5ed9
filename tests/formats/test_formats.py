"""What `bedside build` shows a model of each kind of document, which is what it then copies."""

import json
import re
from pathlib import Path

import docx
import openpyxl
import pptx
import pytest
from openpyxl.styles import Font
from pptx.util import Inches
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, Table

from bedside.authoring.building.items import as_written

from teaching import fill


@pytest.fixture
def read(cli, server):
    def passages(name):
        server.script = lambda _: {"scenarios": []}
        passages.said = cli("build", name, "--model", "reader").out
        shown = server.requests[-1]["messages"][0]["content"]
        return list(map(json.loads, re.findall(r'^\d+(?: \(heading\))?: (".*)$', shown, re.M)))

    return passages


def test_word_keeps_signs_powers_units_and_what_each_cell_belongs_to(read):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "ALLERGY: penicillin"
    for text in ("+ Murphy sign", "- Rovsing sign", "> 100 bpm", "# of pills: 20", "Ketones", "+++"):
        document.add_paragraph(text)
    document.add_paragraph("WBC 15 x 10").add_run("9").font.superscript = True
    (dose := document.add_paragraph("Fentanyl 50 ")).add_run("m").font.name = "Symbol"
    dose.add_run("g")
    fill(document.add_table(3, 3), [["Finding", "Present", "Absent"], ["Stridor", "", "X"], ["Wheeze", "X", ""]])
    document.add_paragraph("Later")
    fill(labs := document.add_table(2, 3), [["Potassium", "0 h", "7.2"], ["", "1 h", "6.1"]])
    labs.cell(0, 0).merge(labs.cell(1, 0))
    document.add_paragraph("Actions")
    (cell := document.add_table(1, 1).cell(0, 0)).text = "Orders ECG"
    cell.add_paragraph("Gives calcium")
    fill(cell.add_table(1, 2), [["Na", "134"]])
    document.save("a.docx")
    assert read("a.docx") == [
        *("ALLERGY: penicillin", "+ Murphy sign", "- Rovsing sign", "> 100 bpm", "# of pills: 20", "Ketones +++"),
        *("WBC 15 x 10^9", "Fentanyl 50 µg", "Finding: Stridor | Absent: X", "Finding: Wheeze | Present: X", "Later"),
        *("Potassium | 0 h | 7.2", "Potassium | 1 h | 6.1", "Actions", "Orders ECG / Gives calcium / Na: 134"),
    ]


def test_a_web_page_is_read_in_the_encoding_that_it_declares(read):
    page = '<meta charset="windows-1252"><p>38.5 °C <s>old</s><table><tr><td rowspan=2>K<td>7.2<tr><td>6.1</table>'
    Path("a.html").write_bytes(page.encode("cp1252"))
    assert read("a.html") == ["38.5 °C", "K: 7.2", "K: 6.1"]


def test_a_spreadsheet_s_values_are_those_that_its_cells_show(read):
    shown = {
        (95, r"0\%"): "95%",
        (0.955, "0.0%"): "95.5%",
        (0.00004, "0.00E+00"): "0.00004",
        (0.01, '"<"0.00'): "<0.01",
        (7.25, "[$-410]General"): "7.25",
        (2.5, "0"): "3",
        (4.1, "#,##0.00_)"): "4.10",
        (5, r"0\ \m\g"): "5 mg",
        (38.5, "0.0°C"): "38.5°C",
    }
    book = openpyxl.Workbook()
    for row, (value, form) in enumerate(shown, 1):
        book.active.cell(row, 1, value).number_format = form
    for text in ("Struck", "Hidden", "=1+1"):
        book.active.append([text])
    book.active.cell(len(shown) + 1, 1).font = Font(strike=True)
    book.active.row_dimensions[len(shown) + 2].hidden = True
    book.create_sheet("Old").sheet_state = "hidden"
    book.save("a.xlsx")
    assert read("a.xlsx") == ["Sheet", *shown.values()] and "Old is hidden" in read.said and "A12" in read.said


def test_slides_are_read_in_rows_with_their_notes_unless_hidden(read):
    deck = pptx.Presentation()
    slide, hidden = (deck.slides.add_slide(deck.slide_layouts[6]) for _ in range(2))
    for text, left, top in ("7.2", 4, 0.98), ("Potassium", 1, 1), ("134", 4, 1.98), ("Sodium", 1, 2), ("Old", 1, 3):
        (box := slide.shapes.add_textbox(*map(Inches, (left, top, 2, 0.5)))).text = text
    box.text_frame.paragraphs[0].runs[0].font._element.set("strike", "sngStrike")
    slide.notes_slide.notes_text_frame.text = "Only if asked."
    hidden.element.set("show", "0")
    hidden.shapes.add_textbox(0, 0, 9, 9).text = "Potassium 4.0"
    deck.save("a.pptx")
    assert read("a.pptx") == ["Potassium | 7.2", "Sodium | 134", "Only if asked."] and "slide 2 is hidden" in read.said


def test_a_pdf_keeps_powers_narrow_sentences_and_text_beside_a_table(read):
    canvas = Canvas("a.pdf")
    parts = {
        (50, 750, 150): Paragraph("WBC 15 x 10<super>9</super>/L"),
        (50, 700, 130): Paragraph("The learner wisely does not give nitrates."),
        (50, 600, 300): Table([["K", "7.2"], ["Na", "134"]], 140, style=[("GRID", (0, 0), (-1, -1), 1, "black")]),
        (350, 620, 100): Paragraph("Hemolyzed."),
    }
    for (x, y, width), part in parts.items():
        part.wrapOn(canvas, width, 100)
        part.drawOn(canvas, x, y)
    canvas.save()
    expected = ["WBC 15 x 10^9/L", "The learner wisely does not give nitrates.", "Hemolyzed.", "K: 7.2", "Na: 134"]
    assert read("a.pdf") == expected


@pytest.mark.parametrize(
    ("source", "part"),
    [
        ("Gives 0.5 mg epinephrine IM", "5 mg epinephrine IM"),
        ("Gives epinephrine 1:1000 IM", "Gives epinephrine 1"),
        ("Keeps SpO2 above 94%", "Keeps SpO2 above"),
        ("Keeps the pulse under 120", "Keeps the pulse under"),
        ("Does not (yet) give nitrates", "give nitrates"),
        ("Avoids vasodilators, e.g. nitrates", "nitrates"),
        ("Gives aspirin (only if CT shows no bleed)", "Gives aspirin"),
        ("Gives aspirin: only after CT", "Gives aspirin"),
        ("No nitrates", "nitrates"),
    ],
)
def test_part_of_an_item_is_no_item_and_the_whole_is(source, part):
    assert as_written(part, source) is None and as_written(source.upper(), source) == source


@pytest.mark.parametrize(
    "source",
    ["3. {} Yes / No", "☐ {} (2 points)", "Action: {} | Done: X", "a) {}.", "Calls renal / {}", "Stays calm. {}. Next"],
)
def test_an_item_is_found_without_its_number_box_or_points(source):
    assert as_written("Orders an ECG", source.format("Orders an ECG")) == "Orders an ECG"
