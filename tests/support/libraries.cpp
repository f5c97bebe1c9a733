#include "tests/support/libraries.h"

#include "tests/support/samples.h"

#include <QDir>

#include <cctype>

namespace tercet::test {

QByteArray numberedRoom(int number)
{
    QByteArrayList rows{"############", "#@         #", "#          #", "#          #", "#          #",
                        "#          #", "#          #", "##  ....   #", "############"};
    // Each box has a row to itself, and so have the bits of the number that are left.
    constexpr int places = 8;
    for (int row = 2; row < 6; ++row, number /= places)
        rows[row][2 + (number % places)] = '$';
    for (int bit = 0; bit < 10; ++bit, number /= 2)
        rows[bit < 8 ? 1 : 6][3 + (bit % 8)] = number % 2 == 1 ? '#' : ' ';
    return rows.join('\n') + '\n';
}

QByteArray turnedBoard(const QByteArray& board, Symmetry symmetry)
{
    const QByteArrayList rows = board.chopped(1).split('\n');
    const Size size{static_cast<int>(std::ranges::max(rows, {}, &QByteArray::size).size()),
                    static_cast<int>(rows.size())};
    QByteArrayList turned(symmetry.map(size).height, QByteArray(symmetry.map(size).width, ' '));
    for (const Cell cell : size) {
        const Cell to = symmetry.map(cell, size);
        turned[to.y][to.x] = cell.x < rows[cell.y].size() ? rows[cell.y][cell.x] : ' ';
    }
    return turned.join('\n') + '\n';
}

QByteArray turnedLurd(const QByteArray& lurd, Symmetry symmetry)
{
    QByteArray turned;
    for (const char letter : lurd) {
        const char step = letterOf(symmetry.map(directionOf(letter).value()));
        turned += std::isupper(letter) != 0 ? static_cast<char>(std::toupper(step)) : step;
    }
    return turned;
}

void writeCollections(const QString& folder, int files, int levels)
{
    constexpr int filesPerFolder = 50;
    for (int file = 0, level = 0; file < files; ++file) {
        QByteArray text = "Collection: Collection " + QByteArray::number(file + 1) + "\nAuthor: Author " +
                          QByteArray::number(file % 97) + "\n\n";
        for (; level < qint64{levels} * (file + 1) / files; ++level)
            text += "; Room " + QByteArray::number(level + 1) + "\n\n" + numberedRoom(level) + '\n';
        const QString part = QString("%1/part %2").arg(folder).arg((file / filesPerFolder) + 1);
        QDir().mkpath(part);
        writeFile(QString("%1/%2.sok").arg(part).arg(file + 1), text);
    }
}

} // namespace tercet::test
