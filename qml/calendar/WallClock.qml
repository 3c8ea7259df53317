import Gravwall

// The clock that the opening hours go by, and what they will do next.
Paragraph {
    objectName: "wall clock"
    text: App.today.clock + "\n" + App.today.outlook
}
