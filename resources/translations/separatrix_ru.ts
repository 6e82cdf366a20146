<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>ArffLine</name>
    <message>
        <source>The type “%1” cannot be read. Use numeric, string, date or a list in braces.</source>
        <translation>Тип «%1» не поддерживается. Используйте numeric, string, date или список в фигурных скобках.</translation>
    </message>
    <message>
        <source>A sparse row lists attribute numbers in rising order, each with its value, and ends with a brace.</source>
        <translation>В разреженной строке номера атрибутов идут по возрастанию, каждый со своим значением, а в конце стоит фигурная скобка.</translation>
    </message>
    <message numerus="yes">
        <source>This row does not have one value for each of the %Ln attribute(s). Write ? for a missing value.</source>
        <translation>
            <numerusform>Число значений в этой строке не совпадает с числом атрибутов: объявлен %Ln атрибут. На месте пропуска пишите ?.</numerusform>
            <numerusform>Число значений в этой строке не совпадает с числом атрибутов: объявлено %Ln атрибута. На месте пропуска пишите ?.</numerusform>
            <numerusform>Число значений в этой строке не совпадает с числом атрибутов: объявлено %Ln атрибутов. На месте пропуска пишите ?.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line @data is missing.</source>
        <translation>Нет строки @data.</translation>
    </message>
    <message>
        <source>This line should start with @relation, @attribute or @data.</source>
        <translation>Эта строка должна начинаться с @relation, @attribute или @data.</translation>
    </message>
    <message>
        <source>attribute %1</source>
        <translation>атрибут %1</translation>
    </message>
    <message>
        <source>A quote opens here and is not closed. Close it or remove it.</source>
        <translation>Здесь открывается кавычка, которая не закрыта. Закройте или удалите её.</translation>
    </message>
</context>
<context>
    <name>AtomicWrite</name>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Не удаётся записать: %1.</translation>
    </message>
    <message>
        <source>This is not a plain file. Choose another name.</source>
        <translation>Это не обычный файл. Выберите другое имя.</translation>
    </message>
    <message>
        <source>This file is read-only. Choose another name.</source>
        <translation>Этот файл доступен только для чтения. Выберите другое имя.</translation>
    </message>
    <message>
        <source>It cannot be replaced. Choose another name.</source>
        <translation>Не удаётся заменить файл. Выберите другое имя.</translation>
    </message>
</context>
<context>
    <name>BoundaryCollector</name>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>Слой «%1» пропущен. %2</translation>
    </message>
    <message>
        <source>The line “%1” does not cross the frame.</source>
        <translation>Прямая «%1» не пересекает рамку.</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Spray</source>
        <translation>Распылитель</translation>
    </message>
    <message>
        <source>Hold the button to spray points of the class chosen above.</source>
        <translation>Удерживайте кнопку мыши, чтобы распылять точки выбранного вверху класса.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Drag over points to erase them.</source>
        <translation>Проведите по точкам, чтобы стереть их.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Встряска</translation>
    </message>
    <message>
        <source>Hold the button to shake the points under the brush.</source>
        <translation>Удерживайте кнопку мыши, чтобы встряхивать точки под кистью.</translation>
    </message>
    <message>
        <source>Attract</source>
        <translation>Магнит</translation>
    </message>
    <message>
        <source>Hold the button to pull the points under the brush to its middle.</source>
        <translation>Удерживайте кнопку мыши, чтобы стягивать точки к центру кисти.</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>errors (Q)</source>
        <translation>ошибки (Q)</translation>
    </message>
    <message>
        <source>margin gap</source>
        <translation>разность</translation>
    </message>
    <message>
        <source>Choose a method that has a slider.</source>
        <translation>Выберите метод с ползунком.</translation>
    </message>
    <message>
        <source>training errors</source>
        <translation>ошибки на обучении</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>held-out errors</source>
        <translation>ошибки на отложенных</translation>
    </message>
    <message>
        <source>test errors</source>
        <translation>ошибки на тесте</translation>
    </message>
    <message>
        <source>%1 + ties</source>
        <translation>%1 + ничьи</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln point(s).</source>
        <translation>
            <numerusform>Скопирована %Ln точка.</numerusform>
            <numerusform>Скопированы %Ln точки.</numerusform>
            <numerusform>Скопировано %Ln точек.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>В буфере обмена нет текста.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Вставка…</translation>
    </message>
    <message>
        <source>That would pass the limit of %L1 points and %L2 markers.</source>
        <translation>Будет превышен предел: точек — %L1, маркеров — %L2.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Скопировано: %1</translation>
    </message>
    <message>
        <source>The test set comes last.</source>
        <translation>Тестовая выборка идёт в конце.</translation>
    </message>
</context>
<context>
    <name>Delimited</name>
    <message numerus="yes">
        <source>This row has more cells than the table&apos;s %Ln column(s). Look for a decimal comma or a name that needs quotes.</source>
        <translation>
            <numerusform>В этой строке слишком много ячеек: в таблице %Ln столбец. Проверьте, нет ли десятичной запятой или имени без кавычек.</numerusform>
            <numerusform>В этой строке слишком много ячеек: в таблице %Ln столбца. Проверьте, нет ли десятичной запятой или имени без кавычек.</numerusform>
            <numerusform>В этой строке слишком много ячеек: в таблице %Ln столбцов. Проверьте, нет ли десятичной запятой или имени без кавычек.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quote opens here and is not closed. Close it or remove it.</source>
        <translation>Здесь открывается кавычка, которая не закрыта. Закройте или удалите её.</translation>
    </message>
    <message>
        <source>There is no table of numbers here. Separate the columns with commas, semicolons, tabs or spaces.</source>
        <translation>Здесь нет таблицы с числами. Разделяйте столбцы запятыми, точками с запятой, табуляцией или пробелами.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
</context>
<context>
    <name>DisagreementLayer</name>
    <message>
        <source>They disagree</source>
        <translation>Ответы расходятся</translation>
    </message>
    <message>
        <source>In the hatched area two methods disagree: %1 and %2.</source>
        <translation>В заштрихованной области расходятся два метода: «%1» и «%2».</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Delete point</source>
        <translation>Удаление точки</translation>
    </message>
    <message>
        <source>Delete marker</source>
        <translation>Удаление маркера</translation>
    </message>
    <message>
        <source>Reset pivot</source>
        <translation>Сброс центра поворота</translation>
    </message>
    <message>
        <source>Reset your line</source>
        <translation>Сброс вашей прямой</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Перемещение точки</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>Перемещение точек</translation>
    </message>
    <message>
        <source>Move marker</source>
        <translation>Перемещение маркера</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>Перемещение центра поворота</translation>
    </message>
    <message>
        <source>Move your line</source>
        <translation>Перемещение вашей прямой</translation>
    </message>
    <message>
        <source>Delete label or arrow</source>
        <translation>Удаление надписи или стрелки</translation>
    </message>
    <message>
        <source>Move label or arrow</source>
        <translation>Перемещение надписи или стрелки</translation>
    </message>
</context>
<context>
    <name>ErrorBandsLayer</name>
    <message>
        <source>area in the frame %1</source>
        <translation>площадь в рамке %1</translation>
    </message>
    <message>
        <source>Lines with %1</source>
        <translation>Прямые %1</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>Здесь %1.</translation>
    </message>
    <message>
        <source>Here %1. With %L2 allowed, no line does clearly better than always answering the larger class.</source>
        <translation>Здесь %1. Если допустить %L2, ни одна прямая не окажется заметно лучше, чем всегда называть больший класс.</translation>
    </message>
    <message>
        <source>Zero-error lines fill the shaded region. Every point in it gets one class from some of them, and the other from the rest.</source>
        <translation>Безошибочные прямые заполняют закрашенную область. Любую её точку одни из них относят к одному классу, другие — к другому.</translation>
    </message>
    <message>
        <source>Here %1. Lines with %2 fill the shaded region, and disagree about every point in it: the stronger the shade, the better the lines.</source>
        <translation>Здесь %1. Прямые %2 заполняют закрашенную область и спорят о каждой её точке: чем гуще цвет, тем лучше прямые.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Plot</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Search as an animation</source>
        <translation>Анимация поиска</translation>
    </message>
    <message>
        <source>Boundaries as coordinates</source>
        <translation>Координаты границ</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Уравнения</translation>
    </message>
    <message>
        <source>Steps of the search</source>
        <translation>Шаги поиска</translation>
    </message>
    <message>
        <source>Classified markers</source>
        <translation>Маркеры с классами</translation>
    </message>
    <message>
        <source>Comparison table</source>
        <translation>Таблица сравнения</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>Пространство весов</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Слайд</translation>
    </message>
    <message>
        <source>Dark slide</source>
        <translation>Тёмный слайд</translation>
    </message>
    <message>
        <source>Paper, in greyscale</source>
        <translation>Статья, оттенки серого</translation>
    </message>
    <message>
        <source>There are no markers to classify.</source>
        <translation>Нет маркеров для классификации.</translation>
    </message>
    <message>
        <source>It holds no geometry. Choose other layers.</source>
        <translation>В файле нет геометрии. Выберите другие слои.</translation>
    </message>
    <message>
        <source>Sweep of a slider as an animation</source>
        <translation>Перебор параметра как анимация</translation>
    </message>
    <message>
        <source>One column, 85 mm</source>
        <translation>Одна колонка, 85 мм</translation>
    </message>
    <message>
        <source>Two columns, 175 mm</source>
        <translation>Две колонки, 175 мм</translation>
    </message>
    <message>
        <source>Choose a method that has a slider.</source>
        <translation>Выберите метод с ползунком.</translation>
    </message>
    <message>
        <source>Lecture as slides</source>
        <translation>Лекция в виде слайдов</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Для этого не хватает памяти.</translation>
    </message>
    <message>
        <source>This could not be done: %1.</source>
        <translation>Это не удалось: %1.</translation>
    </message>
    <message>
        <source>This could not be done.</source>
        <translation>Это не удалось.</translation>
    </message>
</context>
<context>
    <name>FanLayer</name>
    <message>
        <source>Every line in the fan is as far from one class as from the other, on average.</source>
        <translation>Каждая прямая веера в среднем одинаково далека от обоих классов.</translation>
    </message>
    <message>
        <source>The dashed line is the fairest of the search: as far from one class as from the other, on average. But every line in the fan is just as fair.</source>
        <translation>Штриховая прямая — самая справедливая в поиске: в среднем она одинаково далека от обоих классов. Но любая прямая веера не менее справедлива.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message numerus="yes">
        <source>%Ln beetle(s)</source>
        <translation>
            <numerusform>%Ln жук</numerusform>
            <numerusform>%Ln жука</numerusform>
            <numerusform>%Ln жуков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln caterpillar(s)</source>
        <translation>
            <numerusform>%Ln гусеница</numerusform>
            <numerusform>%Ln гусеницы</numerusform>
            <numerusform>%Ln гусениц</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln circle(s) for “%1”</source>
        <translation>
            <numerusform>%Ln кружок — «%1»</numerusform>
            <numerusform>%Ln кружка — «%1»</numerusform>
            <numerusform>%Ln кружков — «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s) for “%1”</source>
        <translation>
            <numerusform>%Ln треугольник — «%1»</numerusform>
            <numerusform>%Ln треугольника — «%1»</numerusform>
            <numerusform>%Ln треугольников — «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln прямая</numerusform>
            <numerusform>%Ln прямые</numerusform>
            <numerusform>%Ln прямых</numerusform>
        </translation>
    </message>
    <message>
        <source>[does not exist: %1]</source>
        <translation>[не существует: %1]</translation>
    </message>
    <message>
        <source>no marker is chosen</source>
        <translation>маркер не выбран</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>Число точек</translation>
    </message>
    <message>
        <source>Points of the first class</source>
        <translation>Точки первого класса</translation>
    </message>
    <message>
        <source>Points of the second class</source>
        <translation>Точки второго класса</translation>
    </message>
    <message>
        <source>Number of test points</source>
        <translation>Число тестовых точек</translation>
    </message>
    <message>
        <source>Name of the first class</source>
        <translation>Название первого класса</translation>
    </message>
    <message>
        <source>Name of the second class</source>
        <translation>Название второго класса</translation>
    </message>
    <message>
        <source>Name of the x axis</source>
        <translation>Название оси x</translation>
    </message>
    <message>
        <source>Name of the y axis</source>
        <translation>Название оси y</translation>
    </message>
    <message>
        <source>Place of the marker</source>
        <translation>Положение маркера</translation>
    </message>
    <message>
        <source>Lines from green to brown</source>
        <translation>Прямые от зелёной до коричневой</translation>
    </message>
    <message>
        <source>Green line’s equation</source>
        <translation>Уравнение зелёной прямой</translation>
    </message>
    <message>
        <source>Green line’s errors</source>
        <translation>Ошибки зелёной прямой</translation>
    </message>
    <message>
        <source>Green line’s gap</source>
        <translation>Разность отступов зелёной прямой</translation>
    </message>
    <message>
        <source>Green line’s class for the marker</source>
        <translation>Класс маркера по зелёной прямой</translation>
    </message>
    <message>
        <source>Brown line’s class for the marker</source>
        <translation>Класс маркера по коричневой прямой</translation>
    </message>
    <message>
        <source>Fewest errors of any line</source>
        <translation>Наименьшее число ошибок прямой</translation>
    </message>
    <message>
        <source>Errors allowed</source>
        <translation>Допустимое число ошибок</translation>
    </message>
    <message>
        <source>Fewest errors with the marker in the first class</source>
        <translation>Наименьшее число ошибок, если маркер в первом классе</translation>
    </message>
    <message>
        <source>Fewest errors with the marker in the second class</source>
        <translation>Наименьшее число ошибок, если маркер во втором классе</translation>
    </message>
    <message>
        <source>Zero-error region’s share of the frame</source>
        <translation>Доля безошибочной области в рамке</translation>
    </message>
    <message>
        <source>Midpoint of the classes’ centres</source>
        <translation>Середина между центрами классов</translation>
    </message>
    <message>
        <source>Slopes of the equal-margin fan</source>
        <translation>Наклоны веера равных отступов</translation>
    </message>
    <message>
        <source>Stage 2’s share of the frame</source>
        <translation>Доля второго этапа в рамке</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Errors on the test points</source>
        <translation>Ошибки на тестовых точках</translation>
    </message>
    <message>
        <source>Errors in cross-validation</source>
        <translation>Ошибки при перекрёстной проверке</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Уравнение</translation>
    </message>
    <message>
        <source>Smallest margin</source>
        <translation>Наименьший отступ</translation>
    </message>
    <message>
        <source>Gap between the mean margins</source>
        <translation>Разность средних отступов</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Class of the marker</source>
        <translation>Класс маркера</translation>
    </message>
    <message>
        <source>Probability that the marker is of the first class</source>
        <translation>Вероятность первого класса для маркера</translation>
    </message>
    <message>
        <source>Marker’s mean distance to the first class</source>
        <translation>Среднее расстояние от маркера до первого класса</translation>
    </message>
    <message>
        <source>Marker’s mean distance to the second class</source>
        <translation>Среднее расстояние от маркера до второго класса</translation>
    </message>
    <message>
        <source>Share of errors on the test points</source>
        <translation>Доля ошибок на тестовых точках</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>%1 holds more than was opened here, and saving over it would lose the rest. Choose another name.</source>
        <translation>В файле %1 больше данных, чем было открыто, и при перезаписи остальное пропадёт. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>Файл %1 уже существует.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>points</source>
        <translation>точки</translation>
    </message>
    <message>
        <source>This cannot be saved as .%1. End the name in one of: %2.</source>
        <translation>Это нельзя сохранить как .%1. Имя должно оканчиваться на одно из: %2.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open points</source>
        <translation>Открыть точки</translation>
    </message>
    <message>
        <source>Choose a sample</source>
        <translation>Выбор примера</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened here.</source>
        <translation>Файл %1 изменился после того, как был здесь открыт.</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>При перезаписи эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>This format cannot hold everything, but a Separatrix document can.</source>
        <translation>Этот формат сохранит не всё, а документ Separatrix — всё.</translation>
    </message>
    <message>
        <source>Save as a document…</source>
        <translation>Сохранить как документ…</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Сохранить изменения?</translation>
    </message>
    <message>
        <source>They will be lost if you don’t.</source>
        <translation>Иначе они пропадут.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>They will be lost unless you go back and save them.</source>
        <translation>Они пропадут, если не вернуться к ним и не сохранить.</translation>
    </message>
    <message>
        <source>Go back to them</source>
        <translation>Вернуться к ним</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>Правка точек</translation>
    </message>
    <message>
        <source>%1 (points: %2)</source>
        <translation>%1 (точек: %2)</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>и ещё %L1</translation>
    </message>
    <message>
        <source>You have unsaved work that is not on show.</source>
        <translation>Есть несохранённая работа, которая сейчас не показана.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Your unsaved work stays with the earlier columns. Undo brings it back.</source>
        <translation>Несохранённая работа осталась с прежними столбцами. Отмена вернёт её.</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Выбор столбцов</translation>
    </message>
    <message>
        <source>Load test points</source>
        <translation>Загрузка тестовых точек</translation>
    </message>
    <message>
        <source>There is a test set already.</source>
        <translation>Тестовая выборка уже есть.</translation>
    </message>
    <message>
        <source>Add to it</source>
        <translation>Дополнить её</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить её</translation>
    </message>
    <message>
        <source>Choose columns from a table</source>
        <translation>Выбрать столбцы из таблицы</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>The names of the classes and axes are not kept.</source>
        <translation>Названия классов и осей не сохранятся.</translation>
    </message>
    <message>
        <source>The name of a class with no points is not kept.</source>
        <translation>Название класса, в котором нет точек, не сохранится.</translation>
    </message>
    <message>
        <source>The two classes swap colours and signs when the file is opened again.</source>
        <translation>При следующем открытии классы поменяются цветами и знаками.</translation>
    </message>
    <message>
        <source>Separatrix document</source>
        <translation>Документ Separatrix</translation>
    </message>
    <message>
        <source>CSV and other delimited text</source>
        <translation>CSV и другой текст с разделителями</translation>
    </message>
    <message>
        <source>Orange table</source>
        <translation>Таблица Orange</translation>
    </message>
    <message>
        <source>LIBSVM data</source>
        <translation>Данные LIBSVM</translation>
    </message>
    <message>
        <source>Weka ARFF</source>
        <translation>Weka ARFF</translation>
    </message>
    <message>
        <source>Documents and points</source>
        <translation>Документы и точки</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>The markers are not kept.</source>
        <translation>Маркеры не сохранятся.</translation>
    </message>
    <message>
        <source>The frame and the grid step are not kept.</source>
        <translation>Рамка и шаг сетки не сохранятся.</translation>
    </message>
    <message>
        <source>Standardise axes is not kept.</source>
        <translation>Стандартизация осей не сохранится.</translation>
    </message>
    <message>
        <source>The search settings are not kept.</source>
        <translation>Настройки поиска не сохранятся.</translation>
    </message>
    <message>
        <source>Your own line is not kept.</source>
        <translation>Ваша прямая не сохранится.</translation>
    </message>
    <message>
        <source>The name must end in the extension of one of these formats: %1.</source>
        <translation>Имя должно оканчиваться расширением одного из форматов: %1.</translation>
    </message>
    <message>
        <source>Excel or OpenDocument workbook</source>
        <translation>Книга Excel или OpenDocument</translation>
    </message>
    <message>
        <source>The test set is not kept apart: its points are saved as ordinary rows.</source>
        <translation>Тестовая выборка не отделяется: её точки сохраняются как обычные строки.</translation>
    </message>
    <message>
        <source>The labels and arrows are not kept.</source>
        <translation>Надписи и стрелки не сохранятся.</translation>
    </message>
    <message>
        <source>The pages of the lecture are not kept.</source>
        <translation>Страницы лекции не сохранятся.</translation>
    </message>
</context>
<context>
    <name>FrameLayer</name>
    <message>
        <source>axes stretched</source>
        <translation>оси растянуты</translation>
    </message>
</context>
<context>
    <name>GatheredPoints</name>
    <message numerus="yes">
        <source>Skipped %Ln row(s) with a missing coordinate: %1.</source>
        <translation>
            <numerusform>Пропущена %Ln строка без координаты: %1.</numerusform>
            <numerusform>Пропущены %Ln строки без координаты: %1.</numerusform>
            <numerusform>Пропущено %Ln строк без координаты: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) of other classes.</source>
        <translation>
            <numerusform>Не взята %Ln строка других классов.</numerusform>
            <numerusform>Не взяты %Ln строки других классов.</numerusform>
            <numerusform>Не взято %Ln строк других классов.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than 100,000 rows have no class, which is the limit for markers. Classify them as a file of queries.</source>
        <translation>Строк без класса больше 100 000, а это предел для маркеров. Классифицируйте их как отдельный файл.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>No row has both coordinates and one of the two classes.</source>
        <translation>Нет ни одной строки с обеими координатами и одним из двух классов.</translation>
    </message>
</context>
<context>
    <name>GifEncoder</name>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Не удалось закодировать анимацию.</translation>
    </message>
    <message>
        <source>The frames of a GIF must have one size, of at most 65,535 pixels a side.</source>
        <translation>Кадры GIF должны быть одного размера, не больше 65 535 пикселей по стороне.</translation>
    </message>
</context>
<context>
    <name>GridLayer</name>
    <message numerus="yes">
        <source>%Ln separating point(s)</source>
        <translation>
            <numerusform>%Ln разделяющая точка</numerusform>
            <numerusform>%Ln разделяющие точки</numerusform>
            <numerusform>%Ln разделяющих точек</numerusform>
        </translation>
    </message>
    <message>
        <source>their fit %1</source>
        <translation>по ним %1</translation>
    </message>
    <message>
        <source>Mean distance gives each node of the grid a class. Where neighbours differ, they are separating points.</source>
        <translation>Среднее расстояние даёт класс каждому узлу сетки. Соседние узлы разных классов — разделяющие точки.</translation>
    </message>
</context>
<context>
    <name>HeaderNotes</name>
    <message>
        <source>Line %1 was taken for the columns&apos; titles.</source>
        <translation>Строка %1 принята за названия столбцов.</translation>
    </message>
    <message>
        <source>Line %1 has counts and names, and was passed over.</source>
        <translation>В строке %1 количества и названия, она пропущена.</translation>
    </message>
    <message>
        <source>Line %1 was taken for a point. If it numbers the columns, remove it.</source>
        <translation>Строка %1 принята за точку. Если это номера столбцов, удалите её.</translation>
    </message>
    <message>
        <source>Line %1 has no numbers and was taken for units.</source>
        <translation>В строке %1 нет чисел; она принята за строку единиц измерения.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>standard input</source>
        <translation>стандартный ввод</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>вставленный текст</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Не удаётся прочитать: %1.</translation>
    </message>
    <message>
        <source>It does not fit in a temporary file: %1.</source>
        <translation>Данные не помещаются во временный файл: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 1 GB. Save fewer rows or columns.</source>
        <translation>Размер превышает предел в 1 ГБ. Сохраните меньше строк или столбцов.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>Это папка. Выберите файл в ней.</translation>
    </message>
</context>
<context>
    <name>InsetLayer</name>
    <message>
        <source>Stage 1 answers at once wherever the line and the curve agree. In the sliver between them, magnified in the inset, stage 2 does the full sum.</source>
        <translation>Этап 1 отвечает сразу там, где прямая и кривая согласны. В полоске между ними, увеличенной на врезке, этап 2 считает полную сумму.</translation>
    </message>
    <message>
        <source>stage 2</source>
        <translation>этап 2</translation>
    </message>
    <message>
        <source>stage 1</source>
        <translation>этап 1</translation>
    </message>
    <message>
        <source>Stage 2 is too thin to see.</source>
        <translation>Этап 2 слишком узок, чтобы его увидеть.</translation>
    </message>
</context>
<context>
    <name>JsonValue</name>
    <message>
        <source>The document is damaged: “%1” has a value that is not allowed.</source>
        <translation>Документ повреждён: у «%1» недопустимое значение.</translation>
    </message>
    <message>
        <source>The document is damaged: “%1” is missing.</source>
        <translation>Документ повреждён: нет поля «%1».</translation>
    </message>
    <message>
        <source>It is larger than a document can be, which is 256 MB.</source>
        <translation>Документ не может быть больше 256 МБ.</translation>
    </message>
    <message>
        <source>The document is damaged or cut short: it is not valid JSON.</source>
        <translation>Документ повреждён или обрезан: это некорректный JSON.</translation>
    </message>
    <message>
        <source>This JSON is not a Separatrix document. Save the points as CSV.</source>
        <translation>Этот JSON — не документ Separatrix. Сохраните точки в CSV.</translation>
    </message>
    <message>
        <source>It was saved by a newer Separatrix, in format version %1, and this one reads up to version %2. Update the program to open it.</source>
        <translation>Документ сохранён более новой версией Separatrix в формате версии %1, а эта программа читает версии до %2. Обновите программу, чтобы открыть его.</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Line search</source>
        <translation>Поиск прямой</translation>
    </message>
    <message>
        <source>Zero-error region</source>
        <translation>Область без ошибок</translation>
    </message>
    <message>
        <source>Equal-margin fan</source>
        <translation>Веер равных отступов</translation>
    </message>
    <message>
        <source>Grid and separating points</source>
        <translation>Сетка и разделяющие точки</translation>
    </message>
    <message>
        <source>Class colours</source>
        <translation>Цвета классов</translation>
    </message>
    <message>
        <source>Where stage 2 decides</source>
        <translation>Где решает второй этап</translation>
    </message>
    <message>
        <source>Classes of markers</source>
        <translation>Классы маркеров</translation>
    </message>
    <message>
        <source>Your own line</source>
        <translation>Ваша прямая</translation>
    </message>
    <message>
        <source>Where two methods disagree</source>
        <translation>Где два метода расходятся</translation>
    </message>
    <message>
        <source>its errors</source>
        <translation>её ошибки</translation>
    </message>
    <message>
        <source>Error bands</source>
        <translation>Полосы ошибок</translation>
    </message>
    <message>
        <source>Margins of the points</source>
        <translation>Отступы точек</translation>
    </message>
    <message>
        <source>Magnified inset</source>
        <translation>Увеличенная врезка</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Тестовые точки</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Overfitting curve</source>
        <translation>Кривая переобучения</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Turn on some methods to see them side by side.</source>
        <translation>Включите несколько методов, чтобы увидеть их рядом.</translation>
    </message>
    <message>
        <source>The same points, and a different rule in each plot. They differ most where there are no points.</source>
        <translation>Точки те же, а правило на каждом графике своё. Сильнее всего они расходятся там, где точек нет.</translation>
    </message>
    <message>
        <source>A rule that follows its training points ever more closely errs less on them, but in the end more on new ones. That is overfitting.</source>
        <translation>Правило, которое всё точнее следует обучающим точкам, ошибается на них всё реже, но на новых в конце концов чаще. Это переобучение.</translation>
    </message>
    <message>
        <source>Tries lines one after another. They are yellow until one is good enough, then green, and shade to brown at the last.</source>
        <translation>Перебирает прямые одну за другой. Они жёлтые, пока не найдётся достаточно хорошая, затем зелёные и к последней становятся коричневыми.</translation>
    </message>
    <message>
        <source>Every place that a line with no errors passes through.</source>
        <translation>Все места, через которые проходит прямая без ошибок.</translation>
    </message>
    <message>
        <source>How far each point lies on its own side of the line, and the mean of that for each class.</source>
        <translation>Как далеко каждая точка лежит по свою сторону прямой и каково среднее этих расстояний у каждого класса.</translation>
    </message>
    <message>
        <source>The good lines that are as far from one class as from the other, on average.</source>
        <translation>Хорошие прямые, которые в среднем одинаково далеки от обоих классов.</translation>
    </message>
    <message>
        <source>The class that mean distance gives each node of a grid. Where neighbours differ, the boundary passes between them.</source>
        <translation>Класс, который среднее расстояние даёт каждому узлу сетки. Где соседние узлы различаются, между ними проходит граница.</translation>
    </message>
    <message>
        <source>Tints each place with the class that the chosen method gives it.</source>
        <translation>Окрашивает каждое место в цвет класса, который даёт ему выбранный метод.</translation>
    </message>
    <message>
        <source>Where the quick answer of stage 1 is not sure, so that every distance is summed.</source>
        <translation>Где быстрый ответ этапа 1 ненадёжен и приходится суммировать все расстояния.</translation>
    </message>
    <message>
        <source>A close view of where the line and the curve that it stands for are farthest apart.</source>
        <translation>Крупный план места, где прямая дальше всего от кривой, которую она заменяет.</translation>
    </message>
    <message>
        <source>Gives each “?” the class that the chosen method picks.</source>
        <translation>Даёт каждому «?» класс, который выбирает выбранный метод.</translation>
    </message>
    <message>
        <source>A line that you drag by two handles.</source>
        <translation>Прямая, которую можно двигать за две ручки.</translation>
    </message>
    <message>
        <source>Hatches the places to which two methods give different classes.</source>
        <translation>Штрихует места, которым два метода дают разные классы.</translation>
    </message>
    <message>
        <source>Reveals the points that were kept from every fit, and the errors on them.</source>
        <translation>Показывает точки, не участвовавшие в обучении, и ошибки на них.</translation>
    </message>
    <message>
        <source>Fits the method again to random redraws of the points, to show how much it owes to luck.</source>
        <translation>Заново обучает метод на случайных выборках из точек, чтобы показать, сколько в нём от случая.</translation>
    </message>
    <message>
        <source>Charts the errors on known and on new points against the chosen method’s slider.</source>
        <translation>Строит график ошибок на известных и на новых точках в зависимости от ползунка выбранного метода.</translation>
    </message>
    <message>
        <source>Gives each method that is on a small plot of its own.</source>
        <translation>Даёт каждому включённому методу отдельный маленький график.</translation>
    </message>
    <message>
        <source>The places about which good lines disagree. The stronger the shade, the fewer errors those lines make.</source>
        <translation>Места, о которых хорошие прямые спорят. Чем гуще цвет, тем меньше у этих прямых ошибок.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>and %L1 more</source>
        <translation>и ещё %L1</translation>
    </message>
    <message>
        <source>repeated points</source>
        <translation>совпавшие точки</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Which line should you trust?</source>
        <translation>Какой прямой доверять?</translation>
    </message>
    <message>
        <source>When no line is perfect</source>
        <translation>Когда идеальной прямой нет</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>Переобучение</translation>
    </message>
</context>
<context>
    <name>Libsvm</name>
    <message>
        <source>“%1” is not of the form index:value.</source>
        <translation>«%1» не имеет вида индекс:значение.</translation>
    </message>
    <message>
        <source>This line does not start with a class.</source>
        <translation>Эта строка не начинается с класса.</translation>
    </message>
    <message>
        <source>This line gives one index twice.</source>
        <translation>В этой строке один индекс указан дважды.</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>признак %1</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Файл изменился во время чтения.</translation>
    </message>
    <message>
        <source>“%1” is a list of classes, and multi-label data cannot be read. Give each line one class.</source>
        <translation>«%1» — список классов, а данные с несколькими метками прочитать нельзя. Оставьте в каждой строке один класс.</translation>
    </message>
</context>
<context>
    <name>LineTally</name>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>строки %1</translation>
    </message>
</context>
<context>
    <name>LinesLesson</name>
    <message>
        <source>The task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Take a vote: which class is the “?”, and why?</source>
        <translation>Проголосуйте: к какому классу отнести «?» и почему?</translation>
    </message>
    <message>
        <source>No line is perfect</source>
        <translation>Идеальной прямой нет</translation>
    </message>
    <message>
        <source>These classes overlap, so even the best line makes {fewest}. A few more could be mere luck, so we call a line good if it makes at most {allowed}.</source>
        <translation>Эти классы перекрываются, и даже у лучшей прямой {fewest}. Ещё несколько могут быть делом случая, поэтому назовём прямую хорошей, если она укладывается в допуск: {allowed}.</translation>
    </message>
    <message>
        <source>Search for a good line</source>
        <translation>Ищем хорошую прямую</translation>
    </message>
    <message>
        <source>Go on: many lines are good</source>
        <translation>Идём дальше: хороших прямых много</translation>
    </message>
    <message>
        <source>The green line was only the first. The search finds {search-lines} with no errors, and the last is brown.</source>
        <translation>Зелёная прямая была лишь первой. Поиск идёт дальше, и вот итог: {search-lines} без ошибок. Последняя — коричневая.</translation>
    </message>
    <message>
        <source>The green line was only the first. The search finds {search-lines} with at most {allowed}, and the last is brown.</source>
        <translation>Зелёная прямая была лишь первой. Поиск идёт дальше, и вот итог: {search-lines} в пределах допуска ({allowed}). Последняя — коричневая.</translation>
    </message>
    <message>
        <source>Drag a point towards the other class, and watch the wedge change.</source>
        <translation>Потяните точку к другому классу и посмотрите, как меняется клин.</translation>
    </message>
    <message>
        <source>Let the line shift too</source>
        <translation>Разрешим прямой сдвигаться</translation>
    </message>
    <message>
        <source>A point in dispute</source>
        <translation>Спорная точка</translation>
    </message>
    <message>
        <source>A newcomer arrives at {marker}. The green line says “{green-answer}”, and the brown line says “{brown-answer}”. Both lines are good, yet between them the answer depends on which one somebody picked.</source>
        <translation>В точке {marker} появился новичок. Зелёная прямая говорит «{green-answer}», а коричневая — «{brown-answer}». Обе хороши, но между ними ответ зависит от того, какую из них кто-то выбрал.</translation>
    </message>
    <message>
        <source>Drag the “?” across either line, and watch the two answers.</source>
        <translation>Перетащите «?» через любую из двух прямых и следите за ответами.</translation>
    </message>
    <message>
        <source>Margin: room to spare</source>
        <translation>Отступ: запас места</translation>
    </message>
    <message>
        <source>A point’s margin is how far it lies on its own side of the line, measured here straight up or down.</source>
        <translation>Отступ точки показывает, как далеко она лежит на своей стороне от прямой. Здесь он измерен по вертикали.</translation>
    </message>
    <message>
        <source>A point’s margin is how far it lies on its own side of the line, measured here at a right angle to it.</source>
        <translation>Отступ точки показывает, как далеко она лежит на своей стороне от прямой. Здесь он измерен под прямым углом к ней.</translation>
    </message>
    <message>
        <source>Equal margins pick one line</source>
        <translation>Равные отступы выбирают одну прямую</translation>
    </message>
    <message>
        <source>A fair line gives both classes the same room. So of the good lines that the search found, we pick the one with the smallest gap: {line:equal-margins}, with a gap of {gap:equal-margins}.</source>
        <translation>Справедливая прямая оставляет обоим классам поровну места. Поэтому из найденных хороших прямых возьмём ту, у которой разность отступов наименьшая: {line:equal-margins}, с разностью {gap:equal-margins}.</translation>
    </message>
    <message>
        <source>Drag a point far from the line. Does another line become the fairest?</source>
        <translation>Утащите точку подальше от прямой. Станет ли самой справедливой другая прямая?</translation>
    </message>
    <message>
        <source>Fair lines are many too</source>
        <translation>Справедливых прямых тоже много</translation>
    </message>
    <message>
        <source>Drag a point far away: its centre follows, and the fan with it.</source>
        <translation>Утащите точку подальше: за ней сдвинется центр, а с ним и веер.</translation>
    </message>
    <message>
        <source>Least squares: a line by formula</source>
        <translation>Наименьшие квадраты: прямая по формуле</translation>
    </message>
    <message>
        <source>Drag one point far out on its own side. Does the line follow it?</source>
        <translation>Утащите одну точку далеко в её же сторону. Пойдёт ли прямая за ней?</translation>
    </message>
    <message>
        <source>Maximum margin: the widest street</source>
        <translation>Наибольший отступ: самая широкая улица</translation>
    </message>
    <message>
        <source>Drag a far point, and then one at the street’s edge. Which moves the line?</source>
        <translation>Подвигайте дальнюю точку, а потом точку на краю улицы. Какая сдвигает прямую?</translation>
    </message>
    <message>
        <source>Forget lines: mean distance</source>
        <translation>Забудем о прямых: среднее расстояние</translation>
    </message>
    <message>
        <source>Measure from the newcomer to every point, and give it to the class that is nearer on average. That is {to-positive:mean-distance} for “{positive}” and {to-negative:mean-distance} for “{negative}”, so the answer is “{answer:mean-distance}”. Nothing was left to pick.</source>
        <translation>Измерим расстояния от новичка до всех точек и отдадим его классу, который в среднем ближе. Выходит {to-positive:mean-distance} до класса «{positive}» и {to-negative:mean-distance} до класса «{negative}», значит, ответ — «{answer:mean-distance}». Выбирать ничего не пришлось.</translation>
    </message>
    <message>
        <source>Drag the newcomer about. Where does the answer change?</source>
        <translation>Подвигайте новичка. Где меняется ответ?</translation>
    </message>
    <message>
        <source>Ask everywhere: a boundary</source>
        <translation>Спросим всюду: граница</translation>
    </message>
    <message>
        <source>Colour every place by the class that mean distance gives it. The colours meet at the boundary, where both classes are equally near. It need not be straight.</source>
        <translation>Закрасим каждое место цветом класса, который даёт ему среднее расстояние. Цвета встречаются на границе, где оба класса одинаково близки. Она не обязана быть прямой.</translation>
    </message>
    <message>
        <source>Where mean distance fails</source>
        <translation>Где среднее расстояние подводит</translation>
    </message>
    <message>
        <source>Drag the stray point in. Which of the two boundaries moves?</source>
        <translation>Верните отбившуюся точку к своим. Какая из двух границ сдвинется?</translation>
    </message>
    <message>
        <source>Which should you trust?</source>
        <translation>Чему же доверять?</translation>
    </message>
    <message>
        <source>The lesson needs two classes, so it brings an example.</source>
        <translation>Для урока нужны два класса, поэтому возьмём пример.</translation>
    </message>
    <message>
        <source>Here are {positives} and {negatives}. Each is placed by two measurements, “{x}” and “{y}”. We want a rule that tells the class of a newcomer, such as the “?”.</source>
        <translation>Перед нами {positives} и {negatives}. Место каждой точки задают два измерения: «{x}» и «{y}». Нужно правило, которое назовёт класс новичка, например «?».</translation>
    </message>
    <message>
        <source>A line is a rule</source>
        <translation>Прямая — это правило</translation>
    </message>
    <message>
        <source>The simplest rule is a line, with a class on each side. Here is a first guess. A point on the wrong side is an error.</source>
        <translation>Простейшее правило — прямая: по классу с каждой стороны. Вот первая попытка. Точка не на своей стороне — это ошибка.</translation>
    </message>
    <message>
        <source>We turn the line step by step about the origin, (0, 0).</source>
        <translation>Будем шаг за шагом поворачивать прямую вокруг начала координат.</translation>
    </message>
    <message>
        <source>We turn the line step by step about the point marked ⊕.</source>
        <translation>Будем шаг за шагом поворачивать прямую вокруг точки со знаком ⊕.</translation>
    </message>
    <message>
        <source>It is yellow while it makes errors, and turns green at the first step with none: {green-line}.</source>
        <translation>Пока она ошибается, она жёлтая, а на первом шаге без ошибок зеленеет: {green-line}.</translation>
    </message>
    <message>
        <source>It is yellow while it makes too many errors, and turns green at the first good step: {green-line}, with {green-errors}.</source>
        <translation>Пока ошибок слишком много, она жёлтая, а на первом хорошем шаге зеленеет: {green-line} ({green-errors}).</translation>
    </message>
    <message>
        <source>Step back and on with the &lt; and &gt; keys. R plays it again.</source>
        <translation>Шагайте назад и вперёд клавишами &lt; и &gt;. Клавиша R повторит показ.</translation>
    </message>
    <message>
        <source>Together they form a wedge. One step more, and the line is yellow again.</source>
        <translation>Вместе они образуют клин. Ещё шаг — и прямая снова жёлтая.</translation>
    </message>
    <message>
        <source>Each cross marks the centre of a class, the average of its points. Every line through {midpoint}, midway between the centres, has a gap of zero. The good ones fill the shaded fan, so fairness alone does not choose.</source>
        <translation>Крестик отмечает центр класса — среднее его точек. У любой прямой через {midpoint}, середину между центрами, разность отступов равна нулю. Хорошие среди них заполняют закрашенный веер, так что одной справедливости для выбора мало.</translation>
    </message>
    <message>
        <source>From here on distances matter, so we look closer.</source>
        <translation>Дальше важны расстояния, поэтому посмотрим поближе.</translation>
    </message>
    <message>
        <source>A table of ready answers</source>
        <translation>Таблица готовых ответов</translation>
    </message>
    <message>
        <source>The same answer, in two stages</source>
        <translation>Тот же ответ в два этапа</translation>
    </message>
    <message>
        <source>Here is another example, with one stray beetle.</source>
        <translation>Вот другой пример: один жук отбился от своих.</translation>
    </message>
    <message>
        <source>the stray</source>
        <translation>отбившийся жук</translation>
    </message>
    <message>
        <source>Each rule stands for a belief: in fairness, in fit, in room or in nearness. For the “?”,
• equal margins say “{answer:equal-margins}”;
• least squares says “{answer:least-squares}”;
• the street says “%1”;
• mean distance says “{answer:mean-distance}”.

Rules that do about as well on the known points can still disagree about new ones, so know which belief you are choosing.</source>
        <translation>За каждым правилом стоит вера: в справедливость, в точность, в запас места или в близость. Их ответы для «?»:
• равные отступы — «{answer:equal-margins}»;
• наименьшие квадраты — «{answer:least-squares}»;
• улица — «%1»;
• среднее расстояние — «{answer:mean-distance}».

Правила, почти равные на известных точках, могут спорить о новых, поэтому знайте, во что вы верите.</translation>
    </message>
    <message>
        <source>Drag the “?” about. Where do all four agree?</source>
        <translation>Подвигайте «?». Где согласны все четыре?</translation>
    </message>
    <message>
        <source>A bug turns pale where the line runs under it, and merely touching is not an error.</source>
        <translation>Насекомое бледнеет, когда прямая проходит под ним; простое касание — не ошибка.</translation>
    </message>
    <message>
        <source>Drag a point across the line, and watch the errors.</source>
        <translation>Перетащите точку через прямую и следите за ошибками.</translation>
    </message>
    <message>
        <source>Each thick bar is the mean margin of a class, and we call their difference the gap. Watch it change as the line turns. When the line comes to green, the gap is {green-gap}.</source>
        <translation>Толстый отрезок — средний отступ класса. Разницу между двумя средними назовём разностью отступов. Следите, как она меняется при повороте. Когда прямая становится зелёной, разность равна {green-gap}.</translation>
    </message>
    <message>
        <source>So far every line has passed through one point. Let it shift as well as turn, and search again, from a new green line to a new brown one. The search tries only a few. There are endlessly many good lines, and one passes through every place that is shaded.</source>
        <translation>До сих пор все прямые проходили через одну точку. Разрешим не только поворот, но и сдвиг и поищем заново, от новой зелёной прямой до новой коричневой. Поиск пробует лишь немногие. Хороших прямых бесконечно много: через любое закрашенное место проходит хотя бы одна.</translation>
    </message>
    <message>
        <source>Give every “{positive}” the score +1, and every “{negative}” −1. Least squares finds the formula a·x + b·y + c that comes closest to those scores, and draws the line between them, where it gives 0. That is {line:least-squares}, with {errors:least-squares}. It needs no search, but it is only one more choice.</source>
        <translation>Дадим точкам класса «{positive}» оценку +1, а класса «{negative}» — оценку −1. Метод наименьших квадратов находит формулу a·x + b·y + c, самую близкую к этим оценкам, и проводит прямую между ними, где формула даёт 0. Получается {line:least-squares} ({errors:least-squares}). Поиск не нужен, но это лишь ещё один выбор.</translation>
    </message>
    <message>
        <source>Lay the widest empty street between the classes, and take its middle: {line:max-margin}. The nearest points, in grey rings, are {margin:max-margin} away, measured at a right angle to the line. They alone decide where it goes, and are called its support vectors.</source>
        <translation>Проложим между классами самую широкую пустую улицу и возьмём её середину: {line:max-margin}. До ближайших точек, обведённых серым, {margin:max-margin}, если мерить под прямым углом к прямой. Только они решают, где она пройдёт, и называются опорными векторами.</translation>
    </message>
    <message>
        <source>Measuring to every point is slow, so we work out a table of answers in advance, at evenly spaced places. Each pale mark is one answer. No table is endless, so the marks stop at its edge. The bold marks are those next to the boundary, and a line fitted to them is a quick stand-in for it.</source>
        <translation>Мерить до каждой точки долго, поэтому заранее составим таблицу ответов для мест, взятых с равным шагом. Каждый бледный значок — один ответ. Таблица не бесконечна, и на её краю значки кончаются. Соседние с границей нарисованы ярко, а проведённая по ним прямая служит границе быстрой заменой.</translation>
    </message>
    <message>
        <source>The line is quick but not exact, since the boundary bends. So stage 1 answers at once only where the table agrees with the line. Stage 2 measures to every point, and is needed in just two places: outside the table, where there are no marks, and in the thin band that the inset magnifies, {stage-2-share} of the table.</source>
        <translation>Прямая быстра, но неточна, ведь граница изгибается. Поэтому первый этап отвечает сразу лишь там, где таблица согласна с прямой. Второй мерит до каждой точки и нужен только в двух местах: вне таблицы, где нет значков, и в узкой полосе, увеличенной на врезке: это {stage-2-share} таблицы.</translation>
    </message>
    <message>
        <source>The stray makes all beetles seem farther on average, so the caterpillars’ colour spreads over some of them: mean distance makes {errors:mean-distance}, in red rings. The widest empty street heeds only the nearest points, and its line makes {errors:max-margin}.</source>
        <translation>Из-за него жуки в среднем кажутся дальше, и цвет гусениц накрывает некоторых из них. Итог среднего расстояния: {errors:mean-distance}, в красных кольцах. Самая широкая пустая улица смотрит лишь на ближайшие точки, и её итог: {errors:max-margin}.</translation>
    </message>
</context>
<context>
    <name>MarginsLayer</name>
    <message>
        <source>mean %1</source>
        <translation>в среднем %1</translation>
    </message>
    <message>
        <source>Show a line first.</source>
        <translation>Сначала покажите прямую.</translation>
    </message>
    <message>
        <source>measured along y</source>
        <translation>измерены вдоль y</translation>
    </message>
    <message>
        <source>measured as distances</source>
        <translation>измерены как расстояния</translation>
    </message>
    <message>
        <source>means %1 and %2</source>
        <translation>средние %1 и %2</translation>
    </message>
    <message>
        <source>Margins run from the points to a line. Show a line, or play the search.</source>
        <translation>Отступы идут от точек к прямой. Покажите прямую или запустите поиск.</translation>
    </message>
    <message>
        <source>A point’s margin is how far it lies on its own side of the line, here measured along y. The thick ones are each class’s mean.</source>
        <translation>Отступ точки — насколько далеко она лежит по свою сторону прямой; здесь он измерен вдоль y. Жирные отрезки — средние по классам.</translation>
    </message>
    <message>
        <source>A point’s margin is its distance from the line, negative on the wrong side. The thick ones are each class’s mean.</source>
        <translation>Отступ точки — её расстояние до прямой, отрицательное на чужой стороне. Жирные отрезки — средние по классам.</translation>
    </message>
</context>
<context>
    <name>MarkersLayer</name>
    <message>
        <source>point to classify</source>
        <translation>точка для классификации</translation>
    </message>
    <message>
        <source>classified as %1</source>
        <translation>отнесена к классу %1</translation>
    </message>
    <message>
        <source>%1 says “%2” at %3.</source>
        <translation>%1: «%2» в точке %3.</translation>
    </message>
</context>
<context>
    <name>MethodLayer</name>
    <message>
        <source>on the test set %1</source>
        <translation>на тесте %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln support vector(s)</source>
        <translation>
            <numerusform>%Ln опорный вектор</numerusform>
            <numerusform>%Ln опорных вектора</numerusform>
            <numerusform>%Ln опорных векторов</numerusform>
        </translation>
    </message>
    <message>
        <source>over %1% likely %2</source>
        <translation>%2 с вероятностью выше %1%</translation>
    </message>
    <message>
        <source>1 and 2 σ</source>
        <translation>1 и 2 σ</translation>
    </message>
    <message>
        <source>its cuts</source>
        <translation>его разрезы</translation>
    </message>
    <message>
        <source>tie (no class)</source>
        <translation>ничья (без класса)</translation>
    </message>
</context>
<context>
    <name>MethodPanel</name>
    <message>
        <source>A tie is a point that gets neither class, such as one on the line.</source>
        <translation>Ничья — точка, не получившая ни одного класса, например лежащая на прямой.</translation>
    </message>
</context>
<context>
    <name>Methods</name>
    <message>
        <source>Mean distance</source>
        <translation>Среднее расстояние</translation>
    </message>
    <message>
        <source>Each point goes to the class whose members are nearer on average. The boundary is where the two means are equal.</source>
        <translation>Точка относится к классу, чьи объекты в среднем ближе. Граница проходит там, где два средних равны.</translation>
    </message>
    <message>
        <source>Approximated line</source>
        <translation>Приближённая прямая</translation>
    </message>
    <message>
        <source>A line stands in for the curved boundary. It is wrong only in the thin slivers between the two.</source>
        <translation>Прямая заменяет изогнутую границу. Она ошибается только в узких полосках между ними.</translation>
    </message>
    <message>
        <source>Equal margins</source>
        <translation>Равные отступы</translation>
    </message>
    <message>
        <source>Of the lines from green to brown, this one lies most nearly as far from one class as from the other, on average.</source>
        <translation>Из прямых от зелёной до коричневой эта в среднем почти одинаково далека от обоих классов.</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>Наименьшие квадраты</translation>
    </message>
    <message>
        <source>Least squares finds its line at once, with no search. It is only one more of the many.</source>
        <translation>Метод наименьших квадратов находит прямую сразу, без поиска. Это лишь ещё одна из многих.</translation>
    </message>
    <message>
        <source>Maximum margin</source>
        <translation>Наибольший отступ</translation>
    </message>
    <message>
        <source>This line runs down the widest empty corridor. Only the ringed points hold it in place.</source>
        <translation>Эта прямая идёт посередине самого широкого пустого коридора. Её удерживают только обведённые точки.</translation>
    </message>
    <message>
        <source>Nearest centroid</source>
        <translation>Ближайший центроид</translation>
    </message>
    <message>
        <source>This line lies halfway between the centroids, which are the average points of the two classes.</source>
        <translation>Эта прямая лежит посередине между центроидами — средними точками двух классов.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Перцептрон</translation>
    </message>
    <message>
        <source>First zero-error line</source>
        <translation>Первая прямая без ошибок</translation>
    </message>
    <message>
        <source>The first line of the search that makes no errors.</source>
        <translation>Первая прямая поиска, которая не делает ошибок.</translation>
    </message>
    <message>
        <source>Last zero-error line</source>
        <translation>Последняя прямая без ошибок</translation>
    </message>
    <message>
        <source>The last line of the search that makes no errors.</source>
        <translation>Последняя прямая поиска, которая не делает ошибок.</translation>
    </message>
    <message>
        <source>Fewest errors</source>
        <translation>Меньше всего ошибок</translation>
    </message>
    <message>
        <source>No line makes fewer errors than this one. Of those that make as few, it stays farthest from the points that it gets right.</source>
        <translation>Ни одна прямая не ошибается реже этой. Из столь же точных она дальше всех от верно отнесённых точек.</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Логистическая регрессия</translation>
    </message>
    <message>
        <source>Logistic regression gives every place a probability. Its line is where the two classes are equally likely.</source>
        <translation>Логистическая регрессия даёт каждому месту вероятность. Её прямая проходит там, где классы равновероятны.</translation>
    </message>
    <message>
        <source>The price of an error: a large c follows the points, a small one stays simple.</source>
        <translation>Цена ошибки: при большом c метод следует за точками, при малом остаётся простым.</translation>
    </message>
    <message>
        <source>Soft margin</source>
        <translation>Мягкий отступ</translation>
    </message>
    <message>
        <source>A wide corridor that points may enter at a price. Only the ringed ones, its support vectors, hold it in place.</source>
        <translation>Широкий коридор, в который точки могут заходить за плату. Его удерживают только обведённые — опорные векторы.</translation>
    </message>
    <message>
        <source>Kernel SVM</source>
        <translation>Ядерный SVM</translation>
    </message>
    <message>
        <source>A soft margin that can bend: each ringed point, a support vector, pulls the places near it towards its class.</source>
        <translation>Мягкий отступ, который может изгибаться: каждая обведённая точка, опорный вектор, тянет соседние места к своему классу.</translation>
    </message>
    <message>
        <source>How short each point’s reach is: a large gamma wraps the boundary round single points.</source>
        <translation>Насколько коротко влияние точки: при большой gamma граница обвивает отдельные точки.</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Ближайшие соседи</translation>
    </message>
    <message>
        <source>Each place takes the class that most of its k nearest points have.</source>
        <translation>Каждое место получает класс большинства из k ближайших точек.</translation>
    </message>
    <message>
        <source>How many of the nearest points vote: 1 follows every point, many smooth the boundary.</source>
        <translation>Сколько ближайших точек голосует: при 1 граница следует за каждой точкой, при многих сглаживается.</translation>
    </message>
    <message>
        <source>LDA</source>
        <translation>ЛДА</translation>
    </message>
    <message>
        <source>Linear discriminant analysis takes each class for a bell-shaped cloud, both of one shape, as the ellipses show. The likelier class wins.</source>
        <translation>Линейный дискриминантный анализ считает классы колоколообразными облаками одной формы, как показывают эллипсы. Побеждает более вероятный.</translation>
    </message>
    <message>
        <source>QDA</source>
        <translation>КДА</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis gives each class a bell-shaped cloud of its own shape, so the boundary can bend.</source>
        <translation>Квадратичный дискриминантный анализ даёт каждому классу облако своей формы, поэтому граница может изгибаться.</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Дерево решений</translation>
    </message>
    <message>
        <source>A decision tree cuts the plane again and again, along one axis at a time. Each box takes the class of most of its points.</source>
        <translation>Дерево решений раз за разом режет плоскость вдоль одной из осей. Каждая клетка получает класс большинства своих точек.</translation>
    </message>
    <message>
        <source>How many questions the tree may ask in a row.</source>
        <translation>Сколько вопросов подряд может задать дерево.</translation>
    </message>
    <message>
        <source>The perceptron nudges its line after each mistake, and stops at the first line that is good enough.</source>
        <translation>Перцептрон сдвигает прямую после каждой ошибки и останавливается на первой достаточно хорошей.</translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Text label</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Click to write a label, or to change one. Drag moves it; right-click deletes it.</source>
        <translation>Щёлкните, чтобы сделать или изменить надпись. Перетаскивание двигает её, правая кнопка удаляет.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Drag to draw an arrow, or to move an end of one. Click an end to give it a label; right-click deletes it.</source>
        <translation>Протяните, чтобы нарисовать стрелку или сдвинуть её конец. Щелчок по концу даёт ей надпись, правая кнопка удаляет.</translation>
    </message>
    <message>
        <source>Draw arrow</source>
        <translation>Новая стрелка</translation>
    </message>
    <message>
        <source>Place label</source>
        <translation>Новая надпись</translation>
    </message>
    <message>
        <source>Change label</source>
        <translation>Изменение надписи</translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
</context>
<context>
    <name>OverfittingLesson</name>
    <message>
        <source>lower moon</source>
        <translation>нижний серп</translation>
    </message>
    <message>
        <source>upper moon</source>
        <translation>верхний серп</translation>
    </message>
    <message>
        <source>Learn from some, test on others</source>
        <translation>Учимся на одних, проверяем на других</translation>
    </message>
    <message>
        <source>Ask the nearest neighbour</source>
        <translation>Спросим ближайшего соседа</translation>
    </message>
    <message>
        <source>Let more neighbours vote</source>
        <translation>Пусть голосует больше соседей</translation>
    </message>
    <message>
        <source>Reveal the test points</source>
        <translation>Откроем тестовые точки</translation>
    </message>
    <message>
        <source>An overfitted boundary wobbles</source>
        <translation>Переобученная граница неустойчива</translation>
    </message>
    <message>
        <source>Draw the sample anew from the same points, some twice and some not at all, and fit again. Each thin curve is one such fit. With one neighbour they scatter wherever a stray point comes or goes.</source>
        <translation>Наберём выборку заново из тех же точек — одни дважды, другие ни разу — и обучим метод снова. Каждая тонкая линия — одна такая попытка. При одном соседе они разбегаются всюду, где появляется или исчезает отбившаяся точка.</translation>
    </message>
    <message>
        <source>Every method faces this choice</source>
        <translation>Этот выбор стоит перед каждым методом</translation>
    </message>
    <message>
        <source>Errors against k</source>
        <translation>Ошибки в зависимости от k</translation>
    </message>
    <message>
        <source>A stiff rule wobbles less</source>
        <translation>Жёсткое правило колеблется меньше</translation>
    </message>
    <message>
        <source>These points are made up: two crescent moons, blurred by noise.</source>
        <translation>Эти точки придуманы: два лунных серпа, размытых шумом.</translation>
    </message>
    <message>
        <source>Here are {positives} and {negatives} to learn from: the training points. We have hidden another {test-points}. No method may see those test points, so later they can show how well it does on new ones.</source>
        <translation>Для обучения у нас есть {positives} и {negatives}: это обучающие точки. Остальное спрятано: {test-points}. Эти тестовые точки не видит ни один метод, поэтому потом они покажут, как он справляется с новыми.</translation>
    </message>
    <message>
        <source>Give every place the class of the nearest training point. The boundary bends around each stray point, and on the training points the rule makes {errors:neighbours}. Is it really that good?</source>
        <translation>Дадим каждому месту класс ближайшей обучающей точки. Граница огибает каждую отбившуюся точку, и вот итог на обучающих точках: {errors:neighbours}. Так ли хорошо это правило на самом деле?</translation>
    </message>
    <message>
        <source>Now the k nearest points vote. As k grows, strays are outvoted and the boundary calms down, until it is too stiff to follow the classes. With {parameters:neighbours} it makes {errors:neighbours} on the training points.</source>
        <translation>Теперь голосуют k ближайших точек. С ростом k отбившиеся точки остаются в меньшинстве и граница успокаивается, пока не станет слишком жёсткой, чтобы следовать за классами. Итог на обучающих точках при {parameters:neighbours}: {errors:neighbours}.</translation>
    </message>
    <message>
        <source>Back to one neighbour, with the test points shown hollow. It made {errors:neighbours} on the training points, but makes {test-errors:neighbours} on these. Dotted rings mark those errors, unless there are too many. Learning the accidents of a sample is called overfitting.</source>
        <translation>Вернёмся к одному соседу; тестовые точки нарисованы полыми. На обучающих точках — {errors:neighbours}, а на этих — {test-errors:neighbours}. Эти ошибки обведены пунктиром, если их не слишком много. Когда метод заучивает случайности выборки, это называют переобучением.</translation>
    </message>
    <message>
        <source>The same trial with least squares, which can only draw a line. No single point matters much, so the thin lines keep together. But steady is not the same as right: a line cannot follow classes that bend.</source>
        <translation>Тот же опыт с методом наименьших квадратов, который умеет проводить только прямую. Отдельная точка мало что решает, и тонкие прямые держатся вместе. Но устойчивое не значит верное: прямая не может следовать за изогнутыми классами.</translation>
    </message>
    <message>
        <source>The chart below tries each k in turn, and gives the errors as a share of the points. The dashed curve, for the training points, flatters a small k. The solid one, for the test points, shows how each k really does. With {parameters:neighbours} it stands at {test-share:neighbours}: {test-errors:neighbours} among {test-points}.</source>
        <translation>Диаграмма внизу перебирает k и показывает долю ошибок. Штриховая кривая, для обучающих точек, льстит малым k. Сплошная, для тестовых, показывает, чего каждое k стоит на деле. При {parameters:neighbours} она даёт {test-share:neighbours}: это {test-errors:neighbours}, а всего в тесте {test-points}.</translation>
    </message>
    <message>
        <source>A decision tree cuts the plane into boxes, by one yes-or-no question after another. A deep one bends to every accident, while a line is stiff. Above each plot are its errors on the training points, where bending pays, and on the hollow test points. Judge by the test:
• the line makes {test-errors:least-squares};
• the neighbours make {test-errors:neighbours};
• the tree makes {test-errors:tree}.</source>
        <translation>Дерево решений режет плоскость на клетки, задавая вопросы «да или нет». Глубокое дерево изгибается под каждую случайность, а прямая жёсткая. Над графиками — ошибки на обучающих точках, где гибкость выгодна, и на полых тестовых. Судите по тестовым:
• прямая — {test-errors:least-squares};
• соседи — {test-errors:neighbours};
• дерево — {test-errors:tree}.</translation>
    </message>
</context>
<context>
    <name>OverlapLesson</name>
    <message>
        <source>Real classes overlap</source>
        <translation>Настоящие классы перекрываются</translation>
    </message>
    <message>
        <source>Turn on Layers → Your own line, and drag its handles. How few errors can you make?</source>
        <translation>Включите «Слои → Ваша прямая» и подвигайте её ручки. Как мало ошибок у вас получится?</translation>
    </message>
    <message>
        <source>The fewest errors</source>
        <translation>Меньше всего ошибок</translation>
    </message>
    <message>
        <source>Many lines are about as good</source>
        <translation>Многие прямые почти так же хороши</translation>
    </message>
    <message>
        <source>Where the good lines run</source>
        <translation>Где проходят хорошие прямые</translation>
    </message>
    <message>
        <source>Whose class depends on the choice?</source>
        <translation>Чей класс зависит от выбора?</translation>
    </message>
    <message>
        <source>Take a newcomer at {marker}. The best line that calls it “{positive}” makes {price-positive}, and the best that calls it “{negative}” makes {price-negative}. Inside the bands both are good, so the data cannot settle its class.</source>
        <translation>Возьмём новичка в точке {marker}. У лучшей прямой, которая говорит «{positive}», — {price-positive}, а у лучшей, которая говорит «{negative}», — {price-negative}. Внутри полос обе хороши, поэтому данные не могут решить, каков его класс.</translation>
    </message>
    <message>
        <source>Drag the “?” out of the bands, and watch one answer grow costly.</source>
        <translation>Вытащите «?» из полос и посмотрите, как дорожает один из ответов.</translation>
    </message>
    <message>
        <source>Logistic regression: how sure?</source>
        <translation>Логистическая регрессия: насколько мы уверены?</translation>
    </message>
    <message>
        <source>Drag the newcomer away from the line, and watch the probability.</source>
        <translation>Уведите новичка от прямой и следите за вероятностью.</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>Что стоит запомнить</translation>
    </message>
    <message>
        <source>Here are {positives} and {negatives}. Where the classes meet, they mix. Any line leaves some points on the wrong side, and each of those is an error.</source>
        <translation>Перед нами {positives} и {negatives}. На стыке классы перемешаны. Любая прямая оставит несколько точек не на своей стороне, и каждая такая точка — ошибка.</translation>
    </message>
    <message>
        <source>Of all possible lines, none does better than {fewest}. Here is one of the best: {line:fewest-errors}.</source>
        <translation>Лучший результат среди всех возможных прямых — {fewest}. Вот одна из лучших: {line:fewest-errors}.</translation>
    </message>
    <message>
        <source>Such points belong to the data, so we keep them.</source>
        <translation>Такие точки — часть данных, и мы их оставляем.</translation>
    </message>
    <message>
        <source>On real data no line is perfect, and many are about equally good. A method picks one line, as logistic regression does here, but that does not make the others wrong. Trust the answer outside the bands, and inside them say that you are not sure.</source>
        <translation>На настоящих данных идеальной прямой нет, а почти одинаково хороших много. Метод выбирает одну прямую, как здесь логистическая регрессия, но остальные от этого не хуже. Доверяйте ответу вне полос, а внутри них говорите, что не уверены.</translation>
    </message>
    <message>
        <source>not sure</source>
        <translation>не уверены</translation>
    </message>
    <message>
        <source>Let the line shift as well as turn, and the good lines fill these bands. The innermost band holds the lines with the fewest errors. Outside the bands, all good lines give the same answer.</source>
        <translation>Разрешим прямой не только поворот, но и сдвиг, и хорошие прямые заполнят эти полосы. Во внутренней лежат прямые с наименьшим числом ошибок. Вне полос все хорошие прямые дают один и тот же ответ.</translation>
    </message>
    <message>
        <source>These are real flowers: two species of iris, placed by the size of a petal. A small number counts the flowers on one spot. The two-coloured spot marked “1+2” holds 1 versicolor and 2 virginica.</source>
        <translation>Это настоящие цветы: два вида ирисов, расставленные по размерам лепестка. Маленькое число показывает, сколько цветков на одном месте. В двухцветном кружке «1+2» один цветок versicolor и два virginica.</translation>
    </message>
    <message>
        <source>This method gives every place a probability for each class, chosen to make the known points as likely as it can. On its line the chances are even, and the deeper the colour, the surer it is. It makes {errors:logistic}, and gives our newcomer {probability:logistic} for “{positive}”. That is only this method’s opinion: we saw good lines give the newcomer either class, and the one with the fewest errors may disagree.</source>
        <translation>Этот метод даёт каждому месту вероятность каждого класса так, чтобы известные точки были как можно вероятнее. На его прямой шансы равны, а чем гуще цвет, тем больше уверенность. Его итог — {errors:logistic}, а новичку он даёт {probability:logistic} за класс «{positive}». Это лишь мнение метода: хорошие прямые дают новичку разные классы, и лучшая из них может не согласиться.</translation>
    </message>
    <message>
        <source>Another sample would give a slightly different count, so an error or two more proves nothing. Call a line good if it makes at most {allowed}. We turn a line about a fixed point, marked ⊕, and meet {search-lines} like that, from green to brown. Red rings mark the errors of the latest one.</source>
        <translation>На другой выборке счёт был бы немного иным, так что одна-две лишние ошибки ничего не доказывают. Назовём прямую хорошей, если она укладывается в допуск: {allowed}. Повернём прямую вокруг точки ⊕, и вот итог: {search-lines}, от зелёной до коричневой. Красные кольца — ошибки последней из них.</translation>
    </message>
</context>
<context>
    <name>OwnLineLayer</name>
    <message>
        <source>Drag the two handles to draw the line that you would trust. Then open the comparison to see how it does.</source>
        <translation>Потяните за две ручки и проведите прямую, которой доверились бы. Затем откройте сравнение.</translation>
    </message>
</context>
<context>
    <name>PageEdits</name>
    <message>
        <source>There is no room for that: a lecture holds up to %L1 pages, with %L2 points of their own in all.</source>
        <translation>Для этого нет места: в лекции может быть до %L1 страниц, а собственных точек у них — всего до %L2.</translation>
    </message>
    <message>
        <source>Add this as a page</source>
        <translation>Добавить как страницу</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>Новая страница</translation>
    </message>
    <message>
        <source>Copy lesson</source>
        <translation>Копия урока</translation>
    </message>
    <message>
        <source>These pages are yours now, and are saved with the document.</source>
        <translation>Теперь эти страницы ваши и сохраняются вместе с документом.</translation>
    </message>
    <message>
        <source>Edit the page</source>
        <translation>Правка страницы</translation>
    </message>
    <message>
        <source>Edit page</source>
        <translation>Правка страницы</translation>
    </message>
    <message>
        <source>Update page</source>
        <translation>Обновление страницы</translation>
    </message>
    <message>
        <source>This page now has points of its own.</source>
        <translation>Теперь у этой страницы собственные точки.</translation>
    </message>
    <message>
        <source>Duplicate page</source>
        <translation>Копия страницы</translation>
    </message>
    <message>
        <source>Move page</source>
        <translation>Перемещение страницы</translation>
    </message>
    <message>
        <source>Delete page</source>
        <translation>Удаление страницы</translation>
    </message>
</context>
<context>
    <name>PageKey</name>
    <message>
        <source>errors</source>
        <translation>ошибки</translation>
    </message>
    <message>
        <source>training errors</source>
        <translation>ошибки на обучении</translation>
    </message>
</context>
<context>
    <name>PanelTitle</name>
    <message>
        <source>training %1, test %2</source>
        <translation>обучение %1, тест %2</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>тест %1</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>ошибок: %1</translation>
    </message>
</context>
<context>
    <name>PenTool</name>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Drag to draw. The marks vanish with the page, or at a right-click.</source>
        <translation>Рисуйте, удерживая кнопку. Пометки исчезнут вместе со страницей или по правой кнопке.</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Classify</source>
        <translation>Определить</translation>
    </message>
    <message>
        <source>Click anywhere to classify that point. Drag a marker to move it; right-click deletes it.</source>
        <translation>Щёлкните в любом месте, чтобы узнать класс точки. Маркер можно перетащить; правая кнопка удаляет его.</translation>
    </message>
    <message>
        <source>Click to place a point, drag to move one, right-click to delete. Shift places it on top of another.</source>
        <translation>Щелчок ставит точку, перетаскивание двигает, правая кнопка удаляет. С Shift точка ставится поверх другой.</translation>
    </message>
    <message>
        <source>Place point</source>
        <translation>Новая точка</translation>
    </message>
    <message>
        <source>Place marker</source>
        <translation>Новый маркер</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>What does the comma mean?</source>
        <translation>Что означает запятая?</translation>
    </message>
    <message>
        <source>A decimal mark</source>
        <translation>Отделяет дробную часть</translation>
    </message>
    <message>
        <source>It separates thousands</source>
        <translation>Отделяет тысячи</translation>
    </message>
</context>
<context>
    <name>ReadingChoice</name>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтийская</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Китайская</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>This text is not Unicode. Choose the encoding in which its words read rightly.</source>
        <translation>Этот текст не в Юникоде. Выберите кодировку, в которой слова читаются правильно.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln строка</numerusform>
            <numerusform>%Ln строки</numerusform>
            <numerusform>%Ln строк</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one sheet holds data. Choose one.</source>
        <translation>Данные есть на нескольких листах. Выберите один.</translation>
    </message>
</context>
<context>
    <name>RefinedAreaLayer</name>
    <message>
        <source>Stage 1 answers at once. Stage 2 does the full sum only outside the frame and in a thin band along the boundary: zoom in to see it.</source>
        <translation>Первый этап отвечает сразу. Второй считает всю сумму лишь вне рамки и в узкой полосе вдоль границы: приблизьте, чтобы её увидеть.</translation>
    </message>
    <message>
        <source>%1% of the frame, and all outside it</source>
        <translation>%1% рамки и всё за её пределами</translation>
    </message>
</context>
<context>
    <name>RegionLayer</name>
    <message>
        <source>area in the frame %1</source>
        <translation>площадь в рамке %1</translation>
    </message>
    <message>
        <source>Zero-error lines fill the shaded region. Every point in it gets one class from some of them, and the other from the rest.</source>
        <translation>Безошибочные прямые заполняют закрашенную область. Любую её точку одни из них относят к одному классу, другие — к другому.</translation>
    </message>
</context>
<context>
    <name>ResultFiles</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>That is the file that your points came from. Choose another name.</source>
        <translation>Из этого файла взяты ваши точки. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>Файл %1 уже существует.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Записан файл %1.</translation>
    </message>
    <message>
        <source>Classify a file of points</source>
        <translation>Классификация точек из файла</translation>
    </message>
    <message numerus="yes">
        <source>Classified %Ln point(s).</source>
        <translation>
            <numerusform>Классифицирована %Ln точка.</numerusform>
            <numerusform>Классифицированы %Ln точки.</numerusform>
            <numerusform>Классифицировано %Ln точек.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are too many to show as markers.</source>
        <translation>Их слишком много, чтобы показать маркерами.</translation>
    </message>
    <message>
        <source>Save the classes</source>
        <translation>Сохранить классы</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>Классификация…</translation>
    </message>
    <message>
        <source>The new numbered files replace all the old ones.</source>
        <translation>Новые нумерованные файлы заменят все старые.</translation>
    </message>
</context>
<context>
    <name>RoleFinder</name>
    <message>
        <source>The two axes and the class need three different columns.</source>
        <translation>Для двух осей и класса нужны три разных столбца.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>Столбца «%1» нет. Есть столбцы: %2.</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Ten bugs</source>
        <translation>Десять букашек</translation>
    </message>
    <message>
        <source>Many lines separate them, and they disagree about the “?”.</source>
        <translation>Их разделяет много прямых, и эти прямые спорят о точке «?».</translation>
    </message>
    <message>
        <source>Ten bugs, closer together</source>
        <translation>Десять букашек, потеснее</translation>
    </message>
    <message>
        <source>Two bugs have moved into the gap, so fewer lines fit.</source>
        <translation>Две букашки заползли в зазор, и прямых помещается меньше.</translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <translation>Узкий зазор</translation>
    </message>
    <message>
        <source>Vertical gap</source>
        <translation>Вертикальный зазор</translation>
    </message>
    <message>
        <source>No line through the origin fits, so the search turns about a pivot.</source>
        <translation>Прямые через начало координат не подходят, поэтому поиск вращает прямую вокруг точки.</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Выброс</translation>
    </message>
    <message>
        <source>A line separates them, yet least squares and mean distance err.</source>
        <translation>Классы разделимы прямой, но наименьшие квадраты и среднее расстояние ошибаются.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>Unequal spread</source>
        <translation>Разный разброс</translation>
    </message>
    <message>
        <source>Closed boundary</source>
        <translation>Замкнутая граница</translation>
    </message>
    <message>
        <source>The mean-distance boundary is a loop that no line can stand for.</source>
        <translation>Граница средних расстояний — петля, которую не заменит никакая прямая.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>Исключающее ИЛИ</translation>
    </message>
    <message>
        <source>No line helps, but mean distance finds a boundary in two branches.</source>
        <translation>Прямые бессильны, а среднее расстояние находит границу из двух ветвей.</translation>
    </message>
    <message>
        <source>10,000 points</source>
        <translation>10 000 точек</translation>
    </message>
    <message>
        <source>Drag any point: every layer follows.</source>
        <translation>Перетащите любую точку: все слои последуют за ней.</translation>
    </message>
    <message>
        <source>A tight class is nearer on average, so the boundary bulges into the wide one.</source>
        <translation>Плотный класс в среднем ближе, поэтому граница выгибается в сторону разреженного.</translation>
    </message>
    <message>
        <source>Few lines fit, so they nearly agree near the points, and part only far away.</source>
        <translation>Прямых помещается мало: рядом с точками они почти согласны и расходятся лишь вдали.</translation>
    </message>
    <message>
        <source>No line is free of errors, yet many are about equally good.</source>
        <translation>Безошибочной прямой нет, но многие почти одинаково хороши.</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Полумесяцы</translation>
    </message>
    <message>
        <source>The classes hook into each other, so a boundary must bend. How much?</source>
        <translation>Классы цепляются друг за друга, и границе придётся изогнуться. Насколько?</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Спирали</translation>
    </message>
    <message>
        <source>Only a method that looks at near points can follow the arms.</source>
        <translation>Пройти по рукавам может только метод, который смотрит на ближние точки.</translation>
    </message>
    <message>
        <source>Iris petals</source>
        <translation>Лепестки ириса</translation>
    </message>
    <message>
        <source>Two species of iris overlap, so no line is perfect. Data: R. A. Fisher, UCI repository, CC BY 4.0.</source>
        <translation>Два вида ириса перекрываются, и идеальной прямой нет. Данные: Р. Фишер, репозиторий UCI, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>Рак груди</translation>
    </message>
    <message>
        <source>Cell nuclei of 569 tumours. Data: Wolberg, Street and Mangasarian, UCI repository, CC BY 4.0.</source>
        <translation>Ядра клеток 569 опухолей. Данные: Уолберг, Стрит и Мангасарян, репозиторий UCI, CC BY 4.0.</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>These axes have very different scales, so we measure each in units of its own spread.</source>
        <translation>Масштабы этих осей очень разные, поэтому каждую будем мерить в единицах её собственного разброса.</translation>
    </message>
    <message>
        <source>Soft margin: a wide street</source>
        <translation>Мягкий отступ: широкая улица</translation>
    </message>
    <message>
        <source>Lay a wide street between the classes, and take its middle line. No street is empty here, so each point that strays into it or beyond costs a fine, and has a grey ring. The best bargain between width and fines is {line:soft-margin}, with {errors:soft-margin}.</source>
        <translation>Проложим между классами широкую улицу и возьмём её середину. Пустой улицы здесь нет, поэтому за каждую точку, зашедшую на неё или дальше, платится штраф; такие точки обведены серым. Лучший компромисс между шириной и штрафами — {line:soft-margin} ({errors:soft-margin}).</translation>
    </message>
    <message>
        <source>Red rings mark the errors, unless there are too many.</source>
        <translation>Ошибки обведены красным, если их не слишком много.</translation>
    </message>
</context>
<context>
    <name>SearchEdits</name>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Change the search</source>
        <translation>Изменение поиска</translation>
    </message>
</context>
<context>
    <name>SearchLayer</name>
    <message>
        <source>Pivot</source>
        <translation>Центр поворота</translation>
    </message>
    <message>
        <source>Best tried: %1</source>
        <translation>Лучшая из проверенных: %1</translation>
    </message>
    <message>
        <source>Press Play, or the space bar, to search for a line that separates the two classes.</source>
        <translation>Нажмите «Пуск» или пробел, чтобы найти прямую, которая разделит два класса.</translation>
    </message>
    <message>
        <source>%1 makes no errors either.</source>
        <translation>%1 тоже не делает ошибок.</translation>
    </message>
    <message numerus="yes">
        <source>Yellow: %1 gets %Ln point(s) wrong.</source>
        <translation>
            <numerusform>Жёлтая: %1 ошибается на %Ln точке.</numerusform>
            <numerusform>Жёлтая: %1 ошибается на %Ln точках.</numerusform>
            <numerusform>Жёлтая: %1 ошибается на %Ln точках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here %1. Press Play, or the space bar, to search for a line with %2.</source>
        <translation>Здесь %1. Нажмите «Пуск» или пробел, чтобы найти прямую %2.</translation>
    </message>
    <message>
        <source>Green: %1 makes %2, and the search ends there.</source>
        <translation>Зелёная: %1 — прямая %2, и на ней поиск кончается.</translation>
    </message>
    <message>
        <source>Green: %1 is the first line with %2. Is it the one to trust? Go on and see.</source>
        <translation>Зелёная: %1 — первая прямая %2. Ей ли доверять? Продолжим и посмотрим.</translation>
    </message>
    <message>
        <source>Only one step had %1. A smaller step finds more.</source>
        <translation>Нашёлся только один шаг %1. С меньшим шагом их будет больше.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) made %1, from green to brown, and they disagree about every point between them.</source>
        <translation>
            <numerusform>Нашлась %Ln прямая %1, от зелёной до коричневой, и они спорят о каждой точке между ними.</numerusform>
            <numerusform>Нашлись %Ln прямые %1, от зелёной до коричневой, и они спорят о каждой точке между ними.</numerusform>
            <numerusform>Нашлось %Ln прямых %1, от зелёной до коричневой, и они спорят о каждой точке между ними.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brown: %1 is the last line with %2.</source>
        <translation>Коричневая: %1 — последняя прямая %2.</translation>
    </message>
    <message>
        <source>%1 is good enough too: %2, and %L3 are allowed.</source>
        <translation>%1 тоже годится: %2 при допустимых %L3.</translation>
    </message>
    <message>
        <source>Yellow: %1 makes %2. Green takes %3.</source>
        <translation>Жёлтая: %1 — %2. Зелёной станет прямая %3.</translation>
    </message>
    <message>
        <source>The perceptron stopped at its limit of %L1 corrections, before it found a line with %2.</source>
        <translation>Перцептрон дошёл до предела в %L1 поправок и не нашёл прямой %2.</translation>
    </message>
    <message>
        <source>There are lines with %1, but this search missed them. Try a smaller step or another search.</source>
        <translation>Прямые %1 есть, но этот поиск их пропустил. Возьмите шаг поменьше или другой поиск.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Drag around points to select them: Shift adds, Ctrl toggles. Drag a selected point to move them all.</source>
        <translation>Обведите точки, чтобы выделить их: Shift добавляет, Ctrl переключает. Потяните выделенную точку, чтобы сдвинуть все.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Лассо</translation>
    </message>
</context>
<context>
    <name>SelectionEdits</name>
    <message>
        <source>Nudge points</source>
        <translation>Сдвиг точек</translation>
    </message>
    <message>
        <source>Duplicate points</source>
        <translation>Дублирование точек</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>Удаление точек</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Смена класса</translation>
    </message>
    <message>
        <source>Move to the grid</source>
        <translation>Выравнивание по сетке</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>Switch points</source>
        <translation>Смена точек</translation>
    </message>
</context>
<context>
    <name>Sides</name>
    <message>
        <source>not %1</source>
        <translation>не %1</translation>
    </message>
    <message>
        <source>The class “%1” is neither “%2” nor “%3”. Rename it, or paste into a new document.</source>
        <translation>Класс «%1» — не «%2» и не «%3». Переименуйте его или вставьте данные в новый документ.</translation>
    </message>
    <message>
        <source>The class “%1” is neither “%2” nor “%3”. Test points need the same classes as the training points.</source>
        <translation>Класс «%1» — это не «%2» и не «%3». У тестовых точек должны быть те же классы, что и у обучающих.</translation>
    </message>
</context>
<context>
    <name>SliversLayer</name>
    <message>
        <source>Slivers</source>
        <translation>Полоски расхождения</translation>
    </message>
    <message>
        <source>up to %1 from the curve</source>
        <translation>до %1 от кривой</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Many lines</source>
        <translation>Много прямых</translation>
    </message>
    <message>
        <source>Equal margins</source>
        <translation>Равные отступы</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Среднее расстояние</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Два этапа</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>“%1” in “%2” is not a number. Correct it, or empty the cell to skip the row.</source>
        <translation>«%1» в столбце «%2» — не число. Исправьте значение или очистите ячейку, чтобы пропустить строку.</translation>
    </message>
    <message>
        <source>“%1” in “%2” is beyond the limit of ±1e15. Use larger units.</source>
        <translation>«%1» в столбце «%2» выходит за предел ±1e15. Возьмите единицы покрупнее.</translation>
    </message>
    <message>
        <source>There are more columns than the limit of 100,000.</source>
        <translation>Столбцов больше предела в 100 000.</translation>
    </message>
    <message>
        <source>There are more points than the limit of 2,000,000. Save a part of the rows.</source>
        <translation>Точек больше предела в 2 000 000. Сохраните часть строк.</translation>
    </message>
    <message>
        <source>The comma of “%1” in “%2” could be a decimal mark or could separate thousands.</source>
        <translation>Запятая в «%1» (столбец «%2») может отделять и дробную часть, и тысячи.</translation>
    </message>
    <message>
        <source>“%1” in “%2” is unlike the numbers above it. Give all of them a percent sign, or none.</source>
        <translation>«%1» в столбце «%2» не похоже на числа выше. Поставьте знак процента у всех или ни у одного.</translation>
    </message>
    <message>
        <source>The table has no numeric columns, and a point needs two. Write the coordinates as bare numbers, with no units.</source>
        <translation>В таблице нет числовых столбцов, а точке нужны два. Запишите координаты числами, без единиц.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>A point needs two columns of numbers, and there are fewer.</source>
        <translation>Для точки нужны два столбца с числами, а их меньше.</translation>
    </message>
    <message>
        <source>No column holds classes: each has too many different values.</source>
        <translation>Ни один столбец не годится для классов: в каждом слишком много разных значений.</translation>
    </message>
    <message>
        <source>No point has the class “%1” in “%2”. The classes there include: %3.</source>
        <translation>В столбце «%2» нет точек класса «%1». Среди классов там есть: %3.</translation>
    </message>
    <message>
        <source>Took “%1” as x, “%2” as y and “%3” as the class.</source>
        <translation>За x взят столбец «%1», за y — «%2», за класс — «%3».</translation>
    </message>
    <message numerus="yes">
        <source>Made markers of %Ln row(s) with no class: %1.</source>
        <translation>
            <numerusform>%Ln строка без класса стала маркером: %1.</numerusform>
            <numerusform>%Ln строки без класса стали маркерами: %1.</numerusform>
            <numerusform>%Ln строк без класса стали маркерами: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>В файле нет строк.</translation>
    </message>
    <message>
        <source>A column is missing: a point needs two numbers and a class.</source>
        <translation>Не хватает столбца: для точки нужны два числа и класс.</translation>
    </message>
    <message>
        <source>More than one choice of columns fits. Choose the two axes and the class.</source>
        <translation>Столбцы можно выбрать по-разному. Укажите две оси и класс.</translation>
    </message>
    <message>
        <source>Took “%1” as x and “%2” as y.</source>
        <translation>За x взят столбец «%1», за y — «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Gave no class to %Ln row(s) with a missing coordinate: %1.</source>
        <translation>
            <numerusform>Без класса осталась %Ln строка, где нет координаты: %1.</numerusform>
            <numerusform>Без класса остались %Ln строки, где нет координаты: %1.</numerusform>
            <numerusform>Без класса осталось %Ln строк, где нет координаты: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear which columns are “%1” and “%2”.</source>
        <translation>Неясно, какие столбцы — «%1» и «%2».</translation>
    </message>
    <message>
        <source>Give them those titles, or leave out the other columns.</source>
        <translation>Дайте им эти названия или уберите остальные столбцы.</translation>
    </message>
    <message>
        <source>More than one column could be the class. Choose it and the two axes.</source>
        <translation>Классом может быть не один столбец. Выберите его и две оси.</translation>
    </message>
    <message>
        <source>“%1” could be a class or a missing value. Choose the two classes.</source>
        <translation>«%1» может быть и классом, и пропуском. Выберите два класса.</translation>
    </message>
    <message>
        <source>The axes are “%1” and “%2”.</source>
        <translation>Оси — «%1» и «%2».</translation>
    </message>
    <message>
        <source>No row has both coordinates and one of the two classes.</source>
        <translation>Нет ни одной строки с обеими координатами и одним из двух классов.</translation>
    </message>
    <message>
        <source>This is a whole document.</source>
        <translation>Это целый документ.</translation>
    </message>
    <message>
        <source>Choose the two axes and the class.</source>
        <translation>Выберите две оси и класс.</translation>
    </message>
    <message>
        <source>“%1” has too many different values to hold classes.</source>
        <translation>В столбце «%1» слишком много разных значений, чтобы считать их классами.</translation>
    </message>
    <message>
        <source>“%1” has more than two classes. Choose two of them, or one against the rest.</source>
        <translation>В столбце «%1» больше двух классов. Выберите два из них или один против остальных.</translation>
    </message>
    <message>
        <source>Test points need a column of classes. Give it the title “class”.</source>
        <translation>Тестовым точкам нужен столбец классов. Назовите его «класс».</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) with no class: %1.</source>
        <translation>
            <numerusform>Пропущена %Ln строка без класса: %1.</numerusform>
            <numerusform>Пропущены %Ln строки без класса: %1.</numerusform>
            <numerusform>Пропущено %Ln строк без класса: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one choice of columns or classes fits.</source>
        <translation>Подходит несколько вариантов столбцов или классов.</translation>
    </message>
    <message>
        <source>It is not a table.</source>
        <translation>Это не таблица.</translation>
    </message>
</context>
<context>
    <name>TestPointsLayer</name>
    <message>
        <source>The hollow points are the test set: no method has seen them.</source>
        <translation>Полые точки — тестовый набор: их не видел ни один метод.</translation>
    </message>
    <message>
        <source>%1 errs on %2 of the training points and %3 of these.</source>
        <translation>%1: ошибок на обучающих точках %2, на этих — %3.</translation>
    </message>
    <message>
        <source>test errors</source>
        <translation>ошибки на тесте</translation>
    </message>
</context>
<context>
    <name>TextBlocks</name>
    <message>
        <source>This file is compressed. Unpack it first.</source>
        <translation>Этот файл сжат. Сначала распакуйте его.</translation>
    </message>
    <message>
        <source>This is not Unicode text. Save it again as UTF-8 (in a spreadsheet, as “CSV UTF-8”).</source>
        <translation>Это не текст в Юникоде. Сохраните его заново в UTF-8 (в электронной таблице — как «CSV UTF-8»).</translation>
    </message>
    <message>
        <source>There is a NUL character here, so this is not plain text. Save it again as UTF-8.</source>
        <translation>Здесь есть символ NUL, значит, это не обычный текст. Сохраните файл заново в UTF-8.</translation>
    </message>
    <message>
        <source>This line is longer than 16 MB, so the file is not a table.</source>
        <translation>Эта строка длиннее 16 МБ, значит, файл — не таблица.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <translation>Кодировки «%1» не существует.</translation>
    </message>
    <message>
        <source>This is an old workbook, or one with a password. In the spreadsheet, save it as .xlsx with no password, or copy its cells and paste them here.</source>
        <translation>Это книга старого формата или книга с паролем. Сохраните её в табличном редакторе как .xlsx без пароля либо скопируйте ячейки и вставьте их сюда.</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1.</source>
        <translation>Это не текст в кодировке %1.</translation>
    </message>
</context>
<context>
    <name>WeightScene</name>
    <message>
        <source>slope k of %1</source>
        <translation>наклон k в %1</translation>
    </message>
    <message>
        <source>intercept b</source>
        <translation>сдвиг b</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>Пространство весов</translation>
    </message>
    <message>
        <source>Lines through %1
Hatched ones get it wrong</source>
        <translation>Прямые через %1
Заштрихованные на ней ошибаются</translation>
    </message>
    <message>
        <source>The search’s path</source>
        <translation>Путь поиска</translation>
    </message>
    <message>
        <source>Equal mean margins</source>
        <translation>Равные средние отступы</translation>
    </message>
</context>
<context>
    <name>WobbleLayer</name>
    <message numerus="yes">
        <source>%1 on %Ln resample(s)</source>
        <translation>
            <numerusform>%1 на %Ln повторной выборке</numerusform>
            <numerusform>%1 на %Ln повторных выборках</numerusform>
            <numerusform>%1 на %Ln повторных выборках</numerusform>
        </translation>
    </message>
    <message>
        <source>Each thin line is a fit to the same points drawn again at random, some twice and some not at all. The more they scatter, the more the method depends on luck.</source>
        <translation>Каждая тонкая линия обучена на тех же точках, набранных заново наугад: одни дважды, другие ни разу. Чем больше разброс, тем сильнее метод зависит от случая.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Working…</source>
        <translation>Вычисление…</translation>
    </message>
    <message>
        <source>There are no points yet. Add some of each class.</source>
        <translation>Точек пока нет. Добавьте по нескольку каждого класса.</translation>
    </message>
    <message>
        <source>There is only one class. Add points of the other.</source>
        <translation>Есть только один класс. Добавьте точки другого.</translation>
    </message>
    <message>
        <source>The two centroids coincide.</source>
        <translation>Центроиды классов совпадают.</translation>
    </message>
    <message>
        <source>The search tried no line that is free of errors.</source>
        <translation>Среди прямых, проверенных поиском, нет безошибочных.</translation>
    </message>
    <message>
        <source>The search needs from 1 to 1,000,000 steps. Change its start, step or end.</source>
        <translation>В поиске должно быть от 1 до 1 000 000 шагов. Измените начало, шаг или конец.</translation>
    </message>
    <message>
        <source>The classes are identical, so every point ties.</source>
        <translation>Классы одинаковы, поэтому в каждой точке ничья.</translation>
    </message>
    <message>
        <source>The boundary is a closed loop, so no line can stand for it.</source>
        <translation>Граница замкнута, и прямой её не заменить.</translation>
    </message>
    <message>
        <source>The boundary has several branches, so no line can stand for it.</source>
        <translation>У границы несколько ветвей, и прямой её не заменить.</translation>
    </message>
    <message>
        <source>This boundary is a curve, not a line.</source>
        <translation>Эта граница — кривая, а не прямая.</translation>
    </message>
    <message>
        <source>There are too few points to hold some out.</source>
        <translation>Точек слишком мало, чтобы отложить часть для проверки.</translation>
    </message>
    <message>
        <source>needs two classes</source>
        <translation>нужны два класса</translation>
    </message>
    <message>
        <source>not separable</source>
        <translation>неразделимы</translation>
    </message>
    <message>
        <source>centroids coincide</source>
        <translation>центроиды совпадают</translation>
    </message>
    <message>
        <source>no zero-error line</source>
        <translation>нет прямой без ошибок</translation>
    </message>
    <message>
        <source>bad search range</source>
        <translation>неверный диапазон</translation>
    </message>
    <message>
        <source>identical classes</source>
        <translation>классы одинаковы</translation>
    </message>
    <message>
        <source>no boundary</source>
        <translation>границы нет</translation>
    </message>
    <message>
        <source>closed boundary</source>
        <translation>граница замкнута</translation>
    </message>
    <message>
        <source>several branches</source>
        <translation>несколько ветвей</translation>
    </message>
    <message>
        <source>classes nearly coincide</source>
        <translation>классы почти совпадают</translation>
    </message>
    <message>
        <source>a curve</source>
        <translation>кривая</translation>
    </message>
    <message>
        <source>too few points</source>
        <translation>мало точек</translation>
    </message>
    <message>
        <source>Green line</source>
        <translation>Зелёная прямая</translation>
    </message>
    <message>
        <source>Brown line</source>
        <translation>Коричневая прямая</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Перцептрон</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Slope and intercept</source>
        <translation>Наклон и сдвиг</translation>
    </message>
    <message>
        <source>Stage 2, refined: it lies between the line and the boundary.</source>
        <translation>Этап 2, уточнение: точка между прямой и границей.</translation>
    </message>
    <message>
        <source>no errors</source>
        <translation>без ошибок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln точка</numerusform>
            <numerusform>%Ln точки</numerusform>
            <numerusform>%Ln точек</numerusform>
        </translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>отступ %1</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Шаг %L1 из %L2</translation>
    </message>
    <message>
        <source>beetle</source>
        <translation>жук</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>гусеница</translation>
    </message>
    <message>
        <source>width</source>
        <translation>ширина</translation>
    </message>
    <message>
        <source>length</source>
        <translation>длина</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>slopes above %1 or below %2</source>
        <translation>наклон больше %1 или меньше %2</translation>
    </message>
    <message>
        <source>slopes from %1 to %2</source>
        <translation>наклон от %1 до %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln ничья</numerusform>
            <numerusform>%Ln ничьи</numerusform>
            <numerusform>%Ln ничьих</numerusform>
        </translation>
    </message>
    <message>
        <source>touches both classes, so it separates nothing</source>
        <translation>касается обоих классов и ничего не разделяет</translation>
    </message>
    <message>
        <source>No line through the data does as well as giving every point one class.</source>
        <translation>Любая прямая через данные хуже, чем отнести все точки к одному классу.</translation>
    </message>
    <message>
        <source>The classes are so alike that the fewest errors could not be proven.</source>
        <translation>Классы так похожи, что наименьшее число ошибок доказать не удалось.</translation>
    </message>
    <message>
        <source>No line makes as few errors as are allowed.</source>
        <translation>Ни одна прямая не укладывается в допустимое число ошибок.</translation>
    </message>
    <message>
        <source>The search tried no line within the errors allowed.</source>
        <translation>Поиск не нашёл прямой с допустимым числом ошибок.</translation>
    </message>
    <message>
        <source>The points lie on one line, so no Gaussian fits them.</source>
        <translation>Точки лежат на одной прямой, и гауссиану к ним не подобрать.</translation>
    </message>
    <message>
        <source>There are fewer points than neighbours to ask. Choose a smaller k.</source>
        <translation>Точек меньше, чем нужно соседей. Выберите k поменьше.</translation>
    </message>
    <message>
        <source>No direction tells the classes apart, so there is no line.</source>
        <translation>Ни одно направление не различает классы, поэтому прямой нет.</translation>
    </message>
    <message>
        <source>There is no test set yet.</source>
        <translation>Тестового набора пока нет.</translation>
    </message>
    <message>
        <source>no useful line</source>
        <translation>нет полезной прямой</translation>
    </message>
    <message>
        <source>classes too alike</source>
        <translation>классы слишком похожи</translation>
    </message>
    <message>
        <source>too few errors allowed</source>
        <translation>допущено мало ошибок</translation>
    </message>
    <message>
        <source>no allowed line</source>
        <translation>нет допустимой прямой</translation>
    </message>
    <message>
        <source>points on one line</source>
        <translation>точки на одной прямой</translation>
    </message>
    <message>
        <source>k above the count</source>
        <translation>k больше числа точек</translation>
    </message>
    <message>
        <source>too many points</source>
        <translation>слишком много точек</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>нет направления</translation>
    </message>
    <message>
        <source>no test set</source>
        <translation>нет тестового набора</translation>
    </message>
    <message numerus="yes">
        <source>%L1 to %Ln error(s)</source>
        <translation>
            <numerusform>%L1–%Ln ошибка</numerusform>
            <numerusform>%L1–%Ln ошибки</numerusform>
            <numerusform>%L1–%Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>tie (no class)</source>
        <translation>ничья (без класса)</translation>
    </message>
    <message>
        <source>No line separates the classes: they overlap or touch.</source>
        <translation>Ни одна прямая не разделяет классы: они перекрываются или касаются.</translation>
    </message>
    <message>
        <source>The fan is empty: every line with equal mean margins makes more errors than are allowed.</source>
        <translation>Веер пуст: все прямые с равными средними отступами делают больше ошибок, чем допущено.</translation>
    </message>
    <message>
        <source>One class wins everywhere here, so there is no boundary.</source>
        <translation>Здесь всюду побеждает один класс, поэтому границы нет.</translation>
    </message>
    <message>
        <source>The classes lie so close together, for their extent, that this cannot be worked out in full. Standardising the axes, or zooming in, may help.</source>
        <translation>Классы так близки при своей протяжённости, что полностью это не вычислить. Может помочь стандартизация осей или увеличение.</translation>
    </message>
    <message>
        <source>The chosen method has no parameter to sweep. Choose one with a slider, such as nearest neighbours.</source>
        <translation>У выбранного метода нет параметра. Выберите метод с ползунком, например ближайших соседей.</translation>
    </message>
    <message>
        <source>empty fan</source>
        <translation>веер пуст</translation>
    </message>
    <message>
        <source>no parameter</source>
        <translation>нет параметра</translation>
    </message>
    <message>
        <source>margin gap %1</source>
        <translation>разность отступов %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln separate run(s) of slopes</source>
        <translation>
            <numerusform>%Ln отдельный диапазон наклонов</numerusform>
            <numerusform>%Ln отдельных диапазона наклонов</numerusform>
            <numerusform>%Ln отдельных диапазонов наклонов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln error(s)</source>
        <translation>
            <numerusform>не более чем с %Ln ошибкой</numerusform>
            <numerusform>не более чем с %Ln ошибками</numerusform>
            <numerusform>не более чем с %Ln ошибками</numerusform>
        </translation>
    </message>
    <message>
        <source>the best line makes between %L1 and %L2 errors</source>
        <translation>у лучшей прямой от %L1 до %L2 ошибок</translation>
    </message>
    <message>
        <source>a line can separate the classes</source>
        <translation>классы можно разделить прямой</translation>
    </message>
    <message numerus="yes">
        <source>no line makes fewer than %Ln error(s)</source>
        <translation>
            <numerusform>ни одна прямая не делает меньше %Ln ошибки</numerusform>
            <numerusform>ни одна прямая не делает меньше %Ln ошибок</numerusform>
            <numerusform>ни одна прямая не делает меньше %Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” varies %2 times as much as “%3”, so it all but decides every distance.</source>
        <translation>У «%1» разброс в %2 раз больше, чем у «%3», поэтому эта ось почти целиком определяет расстояния.</translation>
    </message>
    <message>
        <source>mean distance %1 against %2</source>
        <translation>среднее расстояние %1 против %2</translation>
    </message>
    <message>
        <source>over %1% likely</source>
        <translation>вероятность выше %1%</translation>
    </message>
    <message>
        <source>%1% likely</source>
        <translation>вероятность %1%</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln neighbour(s)</source>
        <translation>
            <numerusform>%L1 из %Ln соседа</numerusform>
            <numerusform>%L1 из %Ln соседей</numerusform>
            <numerusform>%L1 из %Ln соседей</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage 1, fast: the line and a table of ready answers agree here.</source>
        <translation>Этап 1, быстрый: прямая и таблица готовых ответов здесь согласны.</translation>
    </message>
    <message>
        <source>Stage 1, fast: a table of ready answers is sure here.</source>
        <translation>Этап 1, быстрый: таблица готовых ответов здесь уверена.</translation>
    </message>
    <message>
        <source>Stage 2, refined: it is too near the boundary for a ready answer.</source>
        <translation>Этап 2, уточнение: для готового ответа точка слишком близка к границе.</translation>
    </message>
    <message>
        <source>Stage 2, refined: it lies outside the table of ready answers.</source>
        <translation>Этап 2, уточнение: точка за пределами таблицы готовых ответов.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln error(s) at best; %2: %3</source>
        <translation>
            <numerusform>%1: в лучшем случае %Ln ошибка; %2: %3</numerusform>
            <numerusform>%1: в лучшем случае %Ln ошибки; %2: %3</numerusform>
            <numerusform>%1: в лучшем случае %Ln ошибок; %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The kernel SVM fits at most %L1 points. Hold some out, or choose another method.</source>
        <translation>Ядерный SVM обучается не более чем на %L1 точках. Отложите часть точек или выберите другой метод.</translation>
    </message>
    <message>
        <source>between the margins</source>
        <translation>внутри полосы</translation>
    </message>
    <message>
        <source>beyond its margin</source>
        <translation>за краем полосы</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>This is an archive, and not an .xlsx or .ods workbook. Unpack it, or save the table in one of those formats.</source>
        <translation>Это архив, а не книга .xlsx или .ods. Распакуйте его или сохраните таблицу в одном из этих форматов.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>Листа «%1» нет. Есть листы: %2.</translation>
    </message>
    <message>
        <source>More than one sheet holds data: %1.</source>
        <translation>Данные есть на нескольких листах: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) with no stored result counted as empty. Open the workbook in a spreadsheet and save it again.</source>
        <translation>
            <numerusform>%Ln формула без сохранённого результата считается пустой. Откройте книгу в табличном редакторе и сохраните заново.</numerusform>
            <numerusform>%Ln формулы без сохранённого результата считаются пустыми. Откройте книгу в табличном редакторе и сохраните заново.</numerusform>
            <numerusform>%Ln формул без сохранённого результата считаются пустыми. Откройте книгу в табличном редакторе и сохраните заново.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>This workbook is damaged, or has a password. Open it in the spreadsheet and save it again with none.</source>
        <translation>Книга повреждена или защищена паролем. Откройте её в табличном редакторе и сохраните заново без пароля.</translation>
    </message>
    <message>
        <source>This workbook unpacks to more than the limit of 512 MB. Save the sheet as “CSV UTF-8”.</source>
        <translation>В распакованном виде книга превышает предел в 512 МБ. Сохраните лист как «CSV UTF-8».</translation>
    </message>
</context>
<context>
    <name>separatrix::app::AllowanceControl</name>
    <message>
        <source>Errors allowed</source>
        <translation>Допустимое число ошибок</translation>
    </message>
    <message>
        <source>A line counts as good if it makes no more errors than this.</source>
        <translation>Прямая считается хорошей, если ошибок у неё не больше этого числа.</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>Здесь %1.</translation>
    </message>
    <message>
        <source>With this many allowed, no line does clearly better than always answering the larger class.</source>
        <translation>При таком допуске ни одна прямая не лучше заметно, чем ответ «всегда больший класс».</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Autosave</name>
    <message>
        <source>Separatrix stopped with unsaved work from %1.</source>
        <translation>После сбоя осталась несохранённая работа от %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Восстановление…</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>Восстановление работы</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete that work for good?</source>
        <translation>Удалить эту работу навсегда?</translation>
    </message>
</context>
<context>
    <name>separatrix::app::BlankScreen</name>
    <message>
        <source>Blank screen</source>
        <translation>Пустой экран</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Caption</name>
    <message>
        <source>Press 1 or 2 to pick a class, and click the plot to place its points. Or choose a sample.</source>
        <translation>Нажмите 1 или 2, чтобы выбрать класс, и щёлкайте по графику, чтобы ставить точки. Или выберите пример.</translation>
    </message>
    <message>
        <source>Pick a stage or a layer to see more.</source>
        <translation>Выберите раздел или слой, чтобы увидеть больше.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::ColumnPicker</name>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикальная ось</translation>
    </message>
    <message>
        <source>Class column</source>
        <translation>Столбец класса</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>Один класс</translation>
    </message>
    <message>
        <source>The other class</source>
        <translation>Другой класс</translation>
    </message>
    <message>
        <source>Choose three different columns.</source>
        <translation>Выберите три разных столбца.</translation>
    </message>
    <message>
        <source>Choose two different classes.</source>
        <translation>Выберите два разных класса.</translation>
    </message>
    <message>
        <source>Choose two different columns.</source>
        <translation>Выберите два разных столбца.</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>Все остальные</translation>
    </message>
    <message>
        <source>A point needs two columns of numbers, and there are fewer.</source>
        <translation>Для точки нужны два столбца с числами, а их меньше.</translation>
    </message>
    <message>
        <source>No column holds classes.</source>
        <translation>Ни в одном столбце нет классов.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::ComparePane</name>
    <message>
        <source>Shade where these two disagree</source>
        <translation>Заштриховать, где эти два метода расходятся</translation>
    </message>
    <message>
        <source>Comparison of methods</source>
        <translation>Сравнение методов</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Уравнение</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Held-out
errors</source>
        <translation>На
контроле</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>First method</source>
        <translation>Первый метод</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>Второй метод</translation>
    </message>
    <message>
        <source>Training
errors</source>
        <translation>Ошибки на
обучении</translation>
    </message>
    <message>
        <source>Test
errors</source>
        <translation>Ошибки
на тесте</translation>
    </message>
    <message>
        <source>The distance from the line to the nearest point, or to the worst error.</source>
        <translation>Расстояние от прямой до ближайшей точки или до худшей ошибки.</translation>
    </message>
    <message numerus="yes">
        <source>Held-out errors: each of the %Ln point(s) is tested by a fit to four fifths of them that leaves it out. The best are in bold.</source>
        <translation>
            <numerusform>Ошибки на отложенных: каждую из %Ln точки проверяет метод, обученный без неё на четырёх пятых. Лучшие выделены.</numerusform>
            <numerusform>Ошибки на отложенных: каждую из %Ln точек проверяет метод, обученный без неё на четырёх пятых. Лучшие выделены.</numerusform>
            <numerusform>Ошибки на отложенных: каждую из %Ln точек проверяет метод, обученный без неё на четырёх пятых. Лучшие выделены.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>separatrix::app::ConfusionMatrix</name>
    <message>
        <source>A row for each true class, and a column for each answer.</source>
        <translation>Строка — истинный класс, столбец — ответ.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::CurveStrip</name>
    <message>
        <source>The share of points missed at each value of the parameter. Drag to change it.</source>
        <translation>Доля ошибочных точек при каждом значении параметра. Потяните, чтобы изменить его.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Overfitting curve</source>
        <translation>Кривая переобучения</translation>
    </message>
</context>
<context>
    <name>separatrix::app::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Нумерованные кадры PNG</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер обмена.</translation>
    </message>
    <message>
        <source>Stretch to fill</source>
        <translation>Растянуть</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Макет</translation>
    </message>
    <message>
        <source>At this resolution the picture must be from %L1 to %L2 pixels a side.</source>
        <translation>При таком разрешении сторона рисунка должна быть от %L1 до %L2 пикселей.</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Лекция</translation>
    </message>
    <message>
        <source>Your own pages</source>
        <translation>Ваши страницы</translation>
    </message>
</context>
<context>
    <name>separatrix::app::FigureFields</name>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>px</source>
        <translation>пикс.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>in</source>
        <translation>дюймы</translation>
    </message>
    <message>
        <source>Beside the plot</source>
        <translation>Рядом с графиком</translation>
    </message>
    <message>
        <source>None: label the lines</source>
        <translation>Нет: подписать линии</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Оттенки серого</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>пт</translation>
    </message>
    <message>
        <source>Usual colours</source>
        <translation>Обычные цвета</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Прозрачный фон</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>т/дюйм</translation>
    </message>
    <message>
        <source>Inside, clear of the points</source>
        <translation>Внутри, не закрывая точек</translation>
    </message>
</context>
<context>
    <name>separatrix::app::GeneratorDialog</name>
    <message>
        <source>Generate points</source>
        <translation>Генерация точек</translation>
    </message>
    <message>
        <source>Two clouds</source>
        <translation>Два облака</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Generating points…</source>
        <translation>Генерация точек…</translation>
    </message>
</context>
<context>
    <name>separatrix::app::HelpDialog</name>
    <message>
        <source>Separatrix help</source>
        <translation>Справка Separatrix</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>Using the window</source>
        <translation>Работа с окном (англ.)</translation>
    </message>
    <message>
        <source>Teaching with it</source>
        <translation>На занятии (англ.)</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>Метод (англ.)</translation>
    </message>
    <message>
        <source>Files and limits</source>
        <translation>Файлы (англ.)</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Командная строка (англ.)</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>On the plot</source>
        <translation>На графике</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Щелчок</translation>
    </message>
    <message>
        <source>Place a point or a marker</source>
        <translation>Поставить точку или маркер</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Перетаскивание</translation>
    </message>
    <message>
        <source>Move a point, a marker, the pivot or a handle</source>
        <translation>Сдвинуть точку, маркер, центр поворота или ручку</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Правая кнопка</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Изменить масштаб</translation>
    </message>
    <message>
        <source>Middle or Space drag</source>
        <translation>Средняя кнопка или пробел с мышью</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвинуть вид</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Nudge the selection, else turn the lesson’s page, else step the search</source>
        <translation>Сдвинуть выделенное, иначе перелистнуть урок, иначе сделать шаг поиска</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel the gesture, else clear the selection, else leave presentation mode</source>
        <translation>Отменить жест, иначе снять выделение, иначе выйти из режима показа</translation>
    </message>
    <message>
        <source>Lines with few errors</source>
        <translation>Прямые с малым числом ошибок</translation>
    </message>
    <message>
        <source>Other methods</source>
        <translation>Другие методы</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Рисунки</translation>
    </message>
</context>
<context>
    <name>separatrix::app::HoldOutDialog</name>
    <message>
        <source>Hold out test points</source>
        <translation>Отложить тестовые точки</translation>
    </message>
    <message>
        <source>The same seed picks the same points.</source>
        <translation>С тем же зерном выбираются те же точки.</translation>
    </message>
    <message>
        <source>Points are picked at random from each class. No method sees them, and each is judged on them.</source>
        <translation>Точки выбираются случайно из каждого класса. Методы их не видят, но оцениваются по ним.</translation>
    </message>
    <message>
        <source>The present test points return to training first.</source>
        <translation>Нынешние тестовые точки сначала вернутся в обучающую выборку.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>That share sets no point aside. Take a larger one, or add points.</source>
        <translation>При такой доле не откладывается ни одна точка. Увеличьте её или добавьте точки.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::LayerPanel</name>
    <message>
        <source>The story</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Методы</translation>
    </message>
    <message>
        <source>Standardise axes</source>
        <translation>Стандартизация осей</translation>
    </message>
    <message>
        <source>Measures each axis in units of its own spread, so that both have a say.</source>
        <translation>Измеряет каждую ось в единицах её разброса, чтобы обе имели вес.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Lecture</name>
    <message>
        <source>Page %1: %2</source>
        <translation>Страница %1: %2</translation>
    </message>
    <message>
        <source>Put the page back</source>
        <translation>Возврат страницы</translation>
    </message>
</context>
<context>
    <name>separatrix::app::MainWindow</name>
    <message>
        <source>Start the lesson</source>
        <translation>Начать урок</translation>
    </message>
    <message>
        <source>Page Down and Page Up move on and back. Escape leaves.</source>
        <translation>Page Down — вперёд, Page Up — назад, Esc — выход.</translation>
    </message>
    <message>
        <source>New here? The lesson takes a quarter of an hour, and only the arrow keys.</source>
        <translation>Впервые здесь? Урок займёт четверть часа, а нужны лишь клавиши со стрелками.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::MarkerCard</name>
    <message>
        <source>Marker’s x</source>
        <translation>x маркера</translation>
    </message>
    <message>
        <source>Marker’s y</source>
        <translation>y маркера</translation>
    </message>
    <message>
        <source>Close the marker’s details</source>
        <translation>Закрыть сведения о маркере</translation>
    </message>
    <message>
        <source>Move marker</source>
        <translation>Перемещение маркера</translation>
    </message>
    <message>
        <source>Mean distance: %1</source>
        <translation>Среднее расстояние: %1</translation>
    </message>
    <message>
        <source>The best line for each answer</source>
        <translation>Лучшая прямая для каждого ответа</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Classify a file…</source>
        <translation>К&amp;лассифицировать файл…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Copy as &amp;NumPy arrays</source>
        <translation>Копировать как &amp;массивы NumPy</translation>
    </message>
    <message>
        <source>Copy the p&amp;lot</source>
        <translation>Копировать &amp;график</translation>
    </message>
    <message>
        <source>Copy an e&amp;quation</source>
        <translation>Копировать у&amp;равнение</translation>
    </message>
    <message>
        <source>Copy an equation as LaTe&amp;X</source>
        <translation>Копировать уравнение в LaTe&amp;X</translation>
    </message>
    <message>
        <source>Names, &amp;frame and grid…</source>
        <translation>&amp;Названия, рамка и сетка…</translation>
    </message>
    <message>
        <source>Standa&amp;rdise axes</source>
        <translation>Стандарти&amp;зировать оси</translation>
    </message>
    <message>
        <source>Standardise axes</source>
        <translation>Стандартизация осей</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>В&amp;ыделить всё</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>C&amp;hange class</source>
        <translation>&amp;Сменить класс</translation>
    </message>
    <message>
        <source>Move to the &amp;grid</source>
        <translation>Выровнять &amp;по сетке</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Larger brush</source>
        <translation>У&amp;величить кисть</translation>
    </message>
    <message>
        <source>S&amp;maller brush</source>
        <translation>У&amp;меньшить кисть</translation>
    </message>
    <message>
        <source>&amp;Snap to grid</source>
        <translation>&amp;Привязка к сетке</translation>
    </message>
    <message>
        <source>Type a &amp;point</source>
        <translation>Ввести &amp;точку</translation>
    </message>
    <message>
        <source>Type a ma&amp;rker</source>
        <translation>Ввести м&amp;аркер</translation>
    </message>
    <message>
        <source>&amp;Next marker</source>
        <translation>&amp;Следующий маркер</translation>
    </message>
    <message>
        <source>&amp;Delete all markers</source>
        <translation>&amp;Удалить все маркеры</translation>
    </message>
    <message>
        <source>Delete all markers</source>
        <translation>Удаление всех маркеров</translation>
    </message>
    <message>
        <source>S&amp;amples</source>
        <translation>П&amp;римеры</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Сгенерировать…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>П&amp;оиск</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>&amp;Пуск или пауза</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Шаг &amp;вперёд</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Шаг &amp;назад</translation>
    </message>
    <message>
        <source>Back to the s&amp;tart</source>
        <translation>В на&amp;чало</translation>
    </message>
    <message>
        <source>Skip to the &amp;end</source>
        <translation>В &amp;конец</translation>
    </message>
    <message>
        <source>Start, step and e&amp;nd…</source>
        <translation>Начало, &amp;шаг и конец…</translation>
    </message>
    <message>
        <source>Stop at &amp;green</source>
        <translation>Стоп на &amp;зелёной</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Скорость</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Слои</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Приблизить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>P&amp;an</source>
        <translation>С&amp;двинуть</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Показать &amp;всё</translation>
    </message>
    <message>
        <source>Zoom to the &amp;sliver</source>
        <translation>Приблизить по&amp;лоску</translation>
    </message>
    <message>
        <source>Side pa&amp;nel</source>
        <translation>&amp;Боковая панель</translation>
    </message>
    <message>
        <source>&amp;Table of points</source>
        <translation>&amp;Таблица точек</translation>
    </message>
    <message>
        <source>&amp;Compare methods</source>
        <translation>&amp;Сравнение методов</translation>
    </message>
    <message>
        <source>&amp;Weight space</source>
        <translation>Прост&amp;ранство весов</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>Ре&amp;жим показа</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Тё&amp;мная тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Спр&amp;авка</translation>
    </message>
    <message>
        <source>&amp;Help and shortcuts</source>
        <translation>&amp;Справка и клавиши</translation>
    </message>
    <message>
        <source>&amp;About Separatrix</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>About Separatrix</source>
        <translation>О программе Separatrix</translation>
    </message>
    <message>
        <source>Separatrix %1

Many lines separate two classes: which one should you trust?

Free software under the GNU GPL, version 3 or later. It comes with no warranty.</source>
        <translation>Separatrix %1

Два класса разделяет много прямых: какой из них доверять?

Свободная программа под лицензией GNU GPL версии 3 или более поздней. Поставляется без гарантий.</translation>
    </message>
    <message>
        <source>Str&amp;etch to fill the plot</source>
        <translation>Растя&amp;нуть на весь график</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Данные</translation>
    </message>
    <message>
        <source>Allow one error &amp;more</source>
        <translation>Допустить на ошибку &amp;больше</translation>
    </message>
    <message>
        <source>Allow one error &amp;fewer</source>
        <translation>Допустить на ошибку &amp;меньше</translation>
    </message>
    <message>
        <source>Allow the &amp;usual errors</source>
        <translation>&amp;Обычный допуск ошибок</translation>
    </message>
    <message>
        <source>&amp;Methods</source>
        <translation>&amp;Методы</translation>
    </message>
    <message>
        <source>&amp;List with errors and sliders</source>
        <translation>&amp;Список с ошибками и ползунками</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Выбрать</translation>
    </message>
    <message>
        <source>&amp;Sweep its parameter</source>
        <translation>&amp;Перебрать его параметр</translation>
    </message>
    <message>
        <source>&amp;Reset all parameters</source>
        <translation>&amp;Сбросить все параметры</translation>
    </message>
    <message>
        <source>Choose &amp;columns…</source>
        <translation>Выбрать с&amp;толбцы…</translation>
    </message>
    <message>
        <source>S&amp;wap which class is +1</source>
        <translation>По&amp;менять, какой класс +1</translation>
    </message>
    <message>
        <source>Swap which class is +1</source>
        <translation>Смена класса +1</translation>
    </message>
    <message>
        <source>&amp;Hold out test points…</source>
        <translation>&amp;Отложить тестовые точки…</translation>
    </message>
    <message>
        <source>&amp;Load test points…</source>
        <translation>&amp;Загрузить тестовые точки…</translation>
    </message>
    <message>
        <source>&amp;Make the selection test points</source>
        <translation>Сделать &amp;выделенные точки тестовыми</translation>
    </message>
    <message>
        <source>Make test points</source>
        <translation>Перевод точек в тестовые</translation>
    </message>
    <message>
        <source>Return test points to &amp;training</source>
        <translation>Вернуть тестовые точки в о&amp;бучающие</translation>
    </message>
    <message>
        <source>Return test points to training</source>
        <translation>Возврат тестовых точек в обучающие</translation>
    </message>
    <message>
        <source>Le&amp;cture</source>
        <translation>&amp;Лекция</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Урок: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>&amp;Copy to edit</source>
        <translation>&amp;Скопировать для правки</translation>
    </message>
    <message>
        <source>Put the page bac&amp;k</source>
        <translation>&amp;Вернуть страницу как была</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>По&amp;гасить экран</translation>
    </message>
    <message>
        <source>Back to &amp;your points</source>
        <translation>&amp;К вашим точкам</translation>
    </message>
    <message>
        <source>E&amp;xport as slides…</source>
        <translation>&amp;Экспорт в слайды…</translation>
    </message>
    <message>
        <source>&amp;Add this as a page…</source>
        <translation>&amp;Добавить как страницу…</translation>
    </message>
    <message>
        <source>This &amp;page</source>
        <translation>Эта ст&amp;раница</translation>
    </message>
    <message>
        <source>&amp;Edit the words…</source>
        <translation>&amp;Изменить текст…</translation>
    </message>
    <message>
        <source>&amp;Update the picture</source>
        <translation>&amp;Обновить картинку</translation>
    </message>
    <message>
        <source>Dupli&amp;cate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Move ea&amp;rlier</source>
        <translation>Переместить &amp;раньше</translation>
    </message>
    <message>
        <source>Move &amp;later</source>
        <translation>Переместить &amp;позже</translation>
    </message>
    <message>
        <source>&amp;Strip of pages</source>
        <translation>&amp;Лента страниц</translation>
    </message>
    <message>
        <source>Ne&amp;xt page</source>
        <translation>Следую&amp;щая страница</translation>
    </message>
    <message>
        <source>P&amp;revious page</source>
        <translation>Пред&amp;ыдущая страница</translation>
    </message>
</context>
<context>
    <name>separatrix::app::MethodDetails</name>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>test, called</source>
        <translation>тест, ответ</translation>
    </message>
    <message>
        <source>called</source>
        <translation>ответ</translation>
    </message>
</context>
<context>
    <name>separatrix::app::MethodPanel</name>
    <message>
        <source>test</source>
        <translation>тест</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Показать: %1</translation>
    </message>
    <message>
        <source>Tick several to compare them.</source>
        <translation>Отметьте несколько, чтобы сравнить их.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>обучение</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>ошибки</translation>
    </message>
    <message>
        <source>Hold out…</source>
        <translation>Отложить…</translation>
    </message>
    <message>
        <source>Sets some points aside, to judge the methods on points that they have not seen.</source>
        <translation>Откладывает часть точек, чтобы оценить методы на точках, которых они не видели.</translation>
    </message>
    <message>
        <source>errors+ties</source>
        <translation>ошибки+ничьи</translation>
    </message>
</context>
<context>
    <name>separatrix::app::NavigableView</name>
    <message>
        <source>Updating…</source>
        <translation>Обновление…</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Notices</name>
    <message>
        <source>Close this message</source>
        <translation>Закрыть сообщение</translation>
    </message>
</context>
<context>
    <name>separatrix::app::NumberField</name>
    <message>
        <source>Type a number such as 12.5, with no mark between the thousands, up to ±1e15.</source>
        <translation>Введите число, например 12,5, без разделителя тысяч, в пределах ±1e15.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::PageDialog</name>
    <message>
        <source>Shown in the window, and left out of slides</source>
        <translation>Видно в окне, но не на слайдах</translation>
    </message>
    <message>
        <source>Nothing plays</source>
        <translation>Без анимации</translation>
    </message>
    <message>
        <source>The search plays up to green</source>
        <translation>Поиск идёт до зелёной прямой</translation>
    </message>
    <message>
        <source>The search plays on from green</source>
        <translation>Поиск идёт дальше от зелёной прямой</translation>
    </message>
    <message>
        <source>The whole search plays</source>
        <translation>Поиск идёт целиком</translation>
    </message>
    <message>
        <source>The chosen method’s parameter sweeps</source>
        <translation>Перебирается параметр выбранного метода</translation>
    </message>
    <message>
        <source>Insert a live number</source>
        <translation>Вставить живое число</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Заголовок</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>&amp;Текст</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>Получится</translation>
    </message>
    <message>
        <source>To t&amp;ry</source>
        <translation>&amp;Попробовать</translation>
    </message>
    <message>
        <source>On &amp;arrival</source>
        <translation>При &amp;открытии</translation>
    </message>
    <message>
        <source>Other methods</source>
        <translation>Другие методы</translation>
    </message>
    <message>
        <source>The chosen method, “%1”, has no parameter to sweep.</source>
        <translation>У выбранного метода «%1» нет параметра для перебора.</translation>
    </message>
    <message>
        <source>Keep these points, whatever happens to the document’s</source>
        <translation>Сохранить эти точки, что бы ни стало с точками документа</translation>
    </message>
</context>
<context>
    <name>separatrix::app::PagePanel</name>
    <message>
        <source>Update the page</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Back to your points</source>
        <translation>К вашим точкам</translation>
    </message>
    <message>
        <source>Put back (R)</source>
        <translation>Вернуть (R)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>Copy to edit</source>
        <translation>Скопировать себе</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Your edits are kept aside, apart from the page.</source>
        <translation>Ваши правки хранятся отдельно от страницы.</translation>
    </message>
    <message>
        <source>This differs from the page.</source>
        <translation>Это отличается от страницы.</translation>
    </message>
    <message>
        <source>Try it: %1</source>
        <translation>Попробуйте сами. %1</translation>
    </message>
</context>
<context>
    <name>separatrix::app::PageStrip</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Add this as a page</source>
        <translation>Добавить как страницу</translation>
    </message>
</context>
<context>
    <name>separatrix::app::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>График</translation>
    </message>
</context>
<context>
    <name>separatrix::app::PointModel</name>
    <message>
        <source>class</source>
        <translation>класс</translation>
    </message>
    <message>
        <source>The class must be “%1” or “%2”.</source>
        <translation>Класс должен быть «%1» или «%2».</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Смена класса</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Перемещение точки</translation>
    </message>
</context>
<context>
    <name>separatrix::app::PointTable</name>
    <message>
        <source>Table of points</source>
        <translation>Таблица точек</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Новая точка</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
</context>
<context>
    <name>separatrix::app::RecoveryStore</name>
    <message>
        <source>No file can be made in this folder.</source>
        <translation>В этой папке нельзя создать файл.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. %1</source>
        <translation>Не удаётся защитить несохранённую работу от сбоя. %1</translation>
    </message>
</context>
<context>
    <name>separatrix::app::SearchDialog</name>
    <message>
        <source>Range of the search</source>
        <translation>Диапазон поиска</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Angle in degrees</source>
        <translation>Угол в градусах</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Pivot’s x</source>
        <translation>x центра поворота</translation>
    </message>
    <message>
        <source>Pivot’s y</source>
        <translation>y центра поворота</translation>
    </message>
    <message>
        <source>Each field needs a number.</source>
        <translation>В каждом поле должно быть число.</translation>
    </message>
    <message>
        <source>Pivot, x and y</source>
        <translation>Центр поворота, x и y</translation>
    </message>
</context>
<context>
    <name>separatrix::app::SetupDialog</name>
    <message>
        <source>Names, frame and grid</source>
        <translation>Названия, рамка и сетка</translation>
    </message>
    <message>
        <source>First class</source>
        <translation>Первый класс</translation>
    </message>
    <message>
        <source>Second class</source>
        <translation>Второй класс</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикальная ось</translation>
    </message>
    <message>
        <source>Left edge of the frame</source>
        <translation>Левый край рамки</translation>
    </message>
    <message>
        <source>Right edge of the frame</source>
        <translation>Правый край рамки</translation>
    </message>
    <message>
        <source>Bottom edge of the frame</source>
        <translation>Нижний край рамки</translation>
    </message>
    <message>
        <source>Top edge of the frame</source>
        <translation>Верхний край рамки</translation>
    </message>
    <message>
        <source>Frame, x from and to</source>
        <translation>Рамка: x от и до</translation>
    </message>
    <message>
        <source>Frame, y from and to</source>
        <translation>Рамка: y от и до</translation>
    </message>
    <message>
        <source>Fit the frame to the points</source>
        <translation>Подогнать рамку под точки</translation>
    </message>
    <message>
        <source>Grid step along x</source>
        <translation>Шаг сетки по x</translation>
    </message>
    <message>
        <source>Grid step along y</source>
        <translation>Шаг сетки по y</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Grid step, x and y</source>
        <translation>Шаг сетки по x и y</translation>
    </message>
    <message>
        <source>Each class and axis needs a name.</source>
        <translation>У каждого класса и оси должно быть название.</translation>
    </message>
    <message>
        <source>The two classes need different names.</source>
        <translation>Названия классов должны различаться.</translation>
    </message>
    <message>
        <source>The frame needs four numbers, each “from” below its “to”.</source>
        <translation>Для рамки нужны четыре числа, и каждое «от» должно быть меньше своего «до».</translation>
    </message>
    <message>
        <source>The grid step must be above 0, and give at most %L1 cells along each side of the frame.</source>
        <translation>Шаг сетки должен быть больше 0 и давать не более %L1 ячеек вдоль каждой стороны рамки.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::SidePanel</name>
    <message>
        <source>Panes</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>Пространство весов</translation>
    </message>
</context>
<context>
    <name>separatrix::app::StoryPanel</name>
    <message>
        <source>Zoom to the sliver</source>
        <translation>Приблизить полоску</translation>
    </message>
    <message>
        <source>How does it compare?</source>
        <translation>Сравнить с другими</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Timeline</name>
    <message>
        <source>Step size</source>
        <translation>Величина шага</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>Вид поиска</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Range…</source>
        <translation>Диапазон…</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Stop at green</source>
        <translation>Стоп на зелёной</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Авто: %1</translation>
    </message>
    <message>
        <source>The errors at each step, and the margin gap: how much farther the line is from one class than from the other, on average. Drag to move through the search.</source>
        <translation>Ошибки на каждом шаге и разность отступов: насколько прямая в среднем дальше от одного класса, чем от другого. Потяните, чтобы двигаться по перебору.</translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation>Шаг поиска</translation>
    </message>
</context>
<context>
    <name>separatrix::app::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Радиус кисти</translation>
    </message>
    <message>
        <source>Class to spray</source>
        <translation>Класс распыляемых точек</translation>
    </message>
</context>
<context>
    <name>separatrix::app::WeightPane</name>
    <message>
        <source>Fit weight space</source>
        <translation>Показать пространство весов целиком</translation>
    </message>
    <message>
        <source>Export weight space</source>
        <translation>Экспорт пространства весов</translation>
    </message>
    <message>
        <source>Each point here is a line there. Those within the errors allowed are green; each grey band has more errors than the last. Drag here to move your own line; point at a bug to see the lines through it.</source>
        <translation>Каждая точка здесь — прямая там. Прямые с допустимым числом ошибок зелёные; в каждой серой полосе ошибок больше, чем в предыдущей. Тяните здесь, чтобы двигать свою прямую; наведите на точку, чтобы увидеть прямые через неё.</translation>
    </message>
</context>
<context>
    <name>separatrix::app::WeightView</name>
    <message>
        <source>Weight space</source>
        <translation>Пространство весов</translation>
    </message>
    <message>
        <source>The arrow keys move your own line.</source>
        <translation>Стрелки двигают вашу прямую.</translation>
    </message>
    <message>
        <source>Move your line</source>
        <translation>Перемещение вашей прямой</translation>
    </message>
</context>
<context>
    <name>separatrix::app::Workspace</name>
    <message>
        <source>There is no room for more: the limit is %L1 points and %L2 markers.</source>
        <translation>Больше не поместится: предел — %L1 точек и %L2 меток.</translation>
    </message>
    <message numerus="yes">
        <source>Your edits on %Ln page(s) are kept as unsaved work.</source>
        <translation>
            <numerusform>Ваши правки на %Ln странице оставлены как несохранённая работа.</numerusform>
            <numerusform>Ваши правки на %Ln страницах оставлены как несохранённая работа.</numerusform>
            <numerusform>Ваши правки на %Ln страницах оставлены как несохранённая работа.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Text label</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>Текст:</translation>
    </message>
    <message>
        <source>This picture has no next page. Lecture → Add this as a page starts a lecture.</source>
        <translation>У этой картинки нет следующей страницы. Лекцию начинает «Лекция → Добавить как страницу».</translation>
    </message>
</context>
</TS>
