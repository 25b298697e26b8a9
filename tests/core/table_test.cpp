#include "core/data/dataset.h"
#include "core/error.h"

#include <gmock/gmock.h>

namespace lab {
namespace {

using testing::ElementsAre;

Dataset read(const std::string& text, const ColumnChoice& choice = {}) {
    return chooseColumns(readTable(text), choice);
}

void expectRefusal(const std::string& text, const std::string& words,
                   const ColumnChoice& choice = {}) {
    EXPECT_THAT([&] { read(text, choice); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(words)))
        << text;
}

TEST(Tables, AsPeopleSaveThemGiveTheSameNumbers) {
    for (const char* text : {
             "x,y\n1.5,2000\n-3,4.25\n",
             "x,y\r\n1.5,2000\r\n-3,4.25",
             "x,y\r1.5,2000\r-3,4.25\r",
             "1.5,2000\n-3,4.25\n",
             "x;y\n1,5;2.000\n-3;4,25\n",
             "sep=;\nx;y\n1,5;2 000\n−3;4,25\n",
             "x\ty\n1.5\t2,000\n-3\t4.25\n",
             "x y\n1.5 2000\n-3 4.25\n",
             "\"x\",\"y\"\n\"1,5\",\"2000\"\n\"-3\",\"4,25\"\n",
             "Spring test, 2024\n\nx,y\n1.5,2e3\n\n,\n-3, 4.25 \n",
             "Title,,\nx,note,y\n1.5,\"a,\nb\",2000\n7,c,NA\n-3,,4.25,\n",
             ",x,y\n0,1.5,2000\n1,-3,4.25\n",
         }) {
        const Sample sample = read(text).sample;
        EXPECT_THAT(sample.features, ElementsAre(ElementsAre(1.5, -3))) << text;
        EXPECT_THAT(sample.y, ElementsAre(2000, 4.25)) << text;
    }
}

TEST(Tables, CountTheRowsLeftOut) {
    const Dataset dataset = read("a,b,c\n1,,2\n2,5,\n,,\n3,6,#N/A\n4,7,8\n", {{"A"}, "3"});
    EXPECT_THAT(dataset.sample.y, ElementsAre(2, 8));
    EXPECT_EQ(dataset.rowsLeftOut, 2);
    EXPECT_EQ(dataset.sample.responseName, "c");
}

TEST(Tables, NameWhatIsWrongOrAmbiguous) {
    expectRefusal("x,y\r\n1,2\r\n\r\n2,oops\r\n3,4\r\n", "Row 4 of column “y” holds “oops”");
    expectRefusal("x,y\n1,oops\n2,3\n3,4\n", "Row 2 of column “y”");
    expectRefusal("x\ty\n1\t1,234\n2\t2,345\n", "decimals or thousands");
    expectRefusal("y\n1,5\n2,5\n", "decimal comma");
    expectRefusal("x,y\n1,2\n1,5,2\n3,4\n", "Row 3 has 3 cells");
    expectRefusal("x,y\n1,2\n3,\"4\n5,6\n", "quotation mark");
    expectRefusal("x,y\n1,1e200\n2,3\n", "limit");
    expectRefusal("x,y\n1,inf\n2,3\n3,3\n", "“inf”");
    expectRefusal("", "no column of numbers");
    expectRefusal("PK\x03\x04", "CSV");
    expectRefusal("x,y\n1,2\n", "The columns are: x, y", {{"z"}});
    expectRefusal("x,y,y\n1,2,3\n", "both called", {{"x"}, "y"});
}

} // namespace
} // namespace lab
