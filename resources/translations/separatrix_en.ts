<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ArffLine</name>
    <message numerus="yes">
        <source>This row does not have one value for each of the %Ln attribute(s). Write ? for a missing value.</source>
        <translation>
            <numerusform>This row does not have one value for each of the %Ln attribute. Write ? for a missing value.</numerusform>
            <numerusform>This row does not have one value for each of the %Ln attributes. Write ? for a missing value.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message numerus="yes">
        <source>Copied %Ln point(s).</source>
        <translation>
            <numerusform>Copied %Ln point.</numerusform>
            <numerusform>Copied %Ln points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Delimited</name>
    <message numerus="yes">
        <source>This row has more cells than the table&apos;s %Ln column(s). Look for a decimal comma or a name that needs quotes.</source>
        <translation>
            <numerusform>This row has more cells than the table&apos;s %Ln column. Look for a decimal comma or a name that needs quotes.</numerusform>
            <numerusform>This row has more cells than the table&apos;s %Ln columns. Look for a decimal comma or a name that needs quotes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message numerus="yes">
        <source>%Ln beetle(s)</source>
        <translation>
            <numerusform>%Ln beetle</numerusform>
            <numerusform>%Ln beetles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln caterpillar(s)</source>
        <translation>
            <numerusform>%Ln caterpillar</numerusform>
            <numerusform>%Ln caterpillars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln circle(s) for “%1”</source>
        <translation>
            <numerusform>%Ln circle for “%1”</numerusform>
            <numerusform>%Ln circles for “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s) for “%1”</source>
        <translation>
            <numerusform>%Ln triangle for “%1”</numerusform>
            <numerusform>%Ln triangles for “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GatheredPoints</name>
    <message numerus="yes">
        <source>Skipped %Ln row(s) with a missing coordinate: %1.</source>
        <translation>
            <numerusform>Skipped %Ln row with a missing coordinate: %1.</numerusform>
            <numerusform>Skipped %Ln rows with a missing coordinate: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) of other classes.</source>
        <translation>
            <numerusform>Left out %Ln row of other classes.</numerusform>
            <numerusform>Left out %Ln rows of other classes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GridLayer</name>
    <message numerus="yes">
        <source>%Ln separating point(s)</source>
        <translation>
            <numerusform>%Ln separating point</numerusform>
            <numerusform>%Ln separating points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MethodLayer</name>
    <message numerus="yes">
        <source>%Ln support vector(s)</source>
        <translation>
            <numerusform>%Ln support vector</numerusform>
            <numerusform>%Ln support vectors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadingChoice</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultFiles</name>
    <message numerus="yes">
        <source>Classified %Ln point(s).</source>
        <translation>
            <numerusform>Classified %Ln point.</numerusform>
            <numerusform>Classified %Ln points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchLayer</name>
    <message numerus="yes">
        <source>Yellow: %1 gets %Ln point(s) wrong.</source>
        <translation>
            <numerusform>Yellow: %1 gets %Ln point wrong.</numerusform>
            <numerusform>Yellow: %1 gets %Ln points wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) made %1, from green to brown, and they disagree about every point between them.</source>
        <translation>
            <numerusform>%Ln line made %1, from green to brown, and they disagree about every point between them.</numerusform>
            <numerusform>%Ln lines made %1, from green to brown, and they disagree about every point between them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message numerus="yes">
        <source>Made markers of %Ln row(s) with no class: %1.</source>
        <translation>
            <numerusform>Made markers of %Ln row with no class: %1.</numerusform>
            <numerusform>Made markers of %Ln rows with no class: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave no class to %Ln row(s) with a missing coordinate: %1.</source>
        <translation>
            <numerusform>Gave no class to %Ln row with a missing coordinate: %1.</numerusform>
            <numerusform>Gave no class to %Ln rows with a missing coordinate: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) with no class: %1.</source>
        <translation>
            <numerusform>Skipped %Ln row with no class: %1.</numerusform>
            <numerusform>Skipped %Ln rows with no class: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WobbleLayer</name>
    <message numerus="yes">
        <source>%1 on %Ln resample(s)</source>
        <translation>
            <numerusform>%1 on %Ln resample</numerusform>
            <numerusform>%1 on %Ln resamples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln tie</numerusform>
            <numerusform>%Ln ties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 to %Ln error(s)</source>
        <translation>
            <numerusform>%L1 to %Ln error</numerusform>
            <numerusform>%L1 to %Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln separate run(s) of slopes</source>
        <translation>
            <numerusform>%Ln separate run of slopes</numerusform>
            <numerusform>%Ln separate runs of slopes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln error(s)</source>
        <translation>
            <numerusform>at most %Ln error</numerusform>
            <numerusform>at most %Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no line makes fewer than %Ln error(s)</source>
        <translation>
            <numerusform>no line makes fewer than %Ln error</numerusform>
            <numerusform>no line makes fewer than %Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln neighbour(s)</source>
        <translation>
            <numerusform>%L1 of %Ln neighbour</numerusform>
            <numerusform>%L1 of %Ln neighbours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln error(s) at best; %2: %3</source>
        <translation>
            <numerusform>%1: %Ln error at best; %2: %3</numerusform>
            <numerusform>%1: %Ln errors at best; %2: %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message numerus="yes">
        <source>%Ln formula(s) with no stored result counted as empty. Open the workbook in a spreadsheet and save it again.</source>
        <translation>
            <numerusform>%Ln formula with no stored result counted as empty. Open the workbook in a spreadsheet and save it again.</numerusform>
            <numerusform>%Ln formulas with no stored result counted as empty. Open the workbook in a spreadsheet and save it again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>separatrix::app::ComparePane</name>
    <message numerus="yes">
        <source>Held-out errors: each of the %Ln point(s) is tested by a fit to four fifths of them that leaves it out. The best are in bold.</source>
        <translation>
            <numerusform>Held-out errors: each of the %Ln point is tested by a fit to four fifths of them that leaves it out. The best are in bold.</numerusform>
            <numerusform>Held-out errors: each of the %Ln points is tested by a fit to four fifths of them that leaves it out. The best are in bold.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>separatrix::app::Workspace</name>
    <message numerus="yes">
        <source>Your edits on %Ln page(s) are kept as unsaved work.</source>
        <translation>
            <numerusform>Your edits on %Ln page are kept as unsaved work.</numerusform>
            <numerusform>Your edits on %Ln pages are kept as unsaved work.</numerusform>
        </translation>
    </message>
</context>
</TS>
