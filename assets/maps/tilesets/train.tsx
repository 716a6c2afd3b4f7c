<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="train" tilewidth="16" tileheight="16" tilecount="1152" columns="64">
 <image source="train.png" width="1024" height="288"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="65" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="solid"/>
 <tile id="145" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="149" type="solid"/>
 <tile id="150" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="156" type="solid"/>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="160" type="solid"/>
 <tile id="161" type="solid"/>
 <tile id="162" type="solid"/>
 <tile id="163" type="solid"/>
 <tile id="164" type="solid"/>
 <tile id="165" type="solid"/>
 <tile id="166" type="solid"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid"/>
 <tile id="169" type="solid"/>
 <tile id="170" type="solid"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="solid"/>
 <tile id="173" type="solid"/>
 <tile id="174" type="solid"/>
 <tile id="175" type="solid"/>
 <tile id="176" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="solid"/>
 <tile id="181" type="solid"/>
 <tile id="182" type="solid"/>
 <tile id="183" type="solid"/>
 <tile id="184" type="solid"/>
 <tile id="185" type="solid"/>
 <tile id="186" type="solid"/>
 <tile id="187" type="solid"/>
 <tile id="188" type="solid"/>
 <tile id="189" type="solid"/>
 <tile id="190" type="solid"/>
 <tile id="191" type="solid"/>
 <tile id="192" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="193" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="256" type="solid"/>
 <tile id="257" type="solid"/>
 <tile id="258" type="solid"/>
 <tile id="259" type="solid"/>
 <tile id="260" type="solid"/>
 <tile id="261" type="solid"/>
 <tile id="262" type="solid"/>
 <tile id="263" type="solid"/>
 <tile id="264" type="solid"/>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="solid"/>
 <tile id="269" type="solid"/>
 <tile id="270" type="solid"/>
 <tile id="271" type="solid"/>
 <tile id="272" type="solid"/>
 <tile id="273" type="solid"/>
 <tile id="274" type="solid"/>
 <tile id="275" type="solid"/>
 <tile id="276" type="solid"/>
 <tile id="277" type="solid"/>
 <tile id="278" type="solid"/>
 <tile id="279" type="solid"/>
 <tile id="280" type="solid"/>
 <tile id="281" type="solid"/>
 <tile id="282" type="solid"/>
 <tile id="283" type="solid"/>
 <tile id="284" type="solid"/>
 <tile id="285" type="solid"/>
 <tile id="286" type="solid"/>
 <tile id="287" type="solid"/>
 <tile id="288" type="solid"/>
 <tile id="289" type="solid"/>
 <tile id="290" type="solid"/>
 <tile id="291" type="solid"/>
 <tile id="292" type="solid"/>
 <tile id="293" type="solid"/>
 <tile id="294" type="solid"/>
 <tile id="295" type="solid"/>
 <tile id="296" type="solid"/>
 <tile id="297" type="solid"/>
 <tile id="298" type="solid"/>
 <tile id="299" type="solid"/>
 <tile id="300" type="solid"/>
 <tile id="301" type="solid"/>
 <tile id="302" type="solid"/>
 <tile id="303" type="solid"/>
 <tile id="304" type="solid"/>
 <tile id="305" type="solid"/>
 <tile id="306" type="solid"/>
 <tile id="307" type="solid"/>
 <tile id="308" type="solid"/>
 <tile id="309" type="solid"/>
 <tile id="310" type="solid"/>
 <tile id="311" type="solid"/>
 <tile id="312" type="solid"/>
 <tile id="313" type="solid"/>
 <tile id="314" type="solid"/>
 <tile id="315" type="solid"/>
 <tile id="316" type="solid"/>
 <tile id="317" type="solid"/>
 <tile id="318" type="solid"/>
 <tile id="319" type="solid"/>
 <tile id="320" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="321" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="384" type="solid"/>
 <tile id="385" type="solid"/>
 <tile id="386" type="solid"/>
 <tile id="387" type="solid"/>
 <tile id="388" type="solid"/>
 <tile id="389" type="solid"/>
 <tile id="390" type="solid"/>
 <tile id="391" type="solid"/>
 <tile id="392" type="solid"/>
 <tile id="393" type="solid"/>
 <tile id="394" type="solid"/>
 <tile id="395" type="solid"/>
 <tile id="396" type="solid"/>
 <tile id="397" type="solid"/>
 <tile id="398" type="solid"/>
 <tile id="399" type="solid"/>
 <tile id="400" type="solid"/>
 <tile id="401" type="solid"/>
 <tile id="402" type="solid"/>
 <tile id="403" type="solid"/>
 <tile id="404" type="solid"/>
 <tile id="405" type="solid"/>
 <tile id="406" type="solid"/>
 <tile id="407" type="solid"/>
 <tile id="408" type="solid"/>
 <tile id="409" type="solid"/>
 <tile id="410" type="solid"/>
 <tile id="411" type="solid"/>
 <tile id="412" type="solid"/>
 <tile id="413" type="solid"/>
 <tile id="414" type="solid"/>
 <tile id="415" type="solid"/>
 <tile id="416" type="solid"/>
 <tile id="417" type="solid"/>
 <tile id="418" type="solid"/>
 <tile id="419" type="solid"/>
 <tile id="420" type="solid"/>
 <tile id="421" type="solid"/>
 <tile id="422" type="solid"/>
 <tile id="423" type="solid"/>
 <tile id="424" type="solid"/>
 <tile id="425" type="solid"/>
 <tile id="426" type="solid"/>
 <tile id="427" type="solid"/>
 <tile id="428" type="solid"/>
 <tile id="429" type="solid"/>
 <tile id="430" type="solid"/>
 <tile id="431" type="solid"/>
 <tile id="432" type="solid"/>
 <tile id="433" type="solid"/>
 <tile id="434" type="solid"/>
 <tile id="435" type="solid"/>
 <tile id="436" type="solid"/>
 <tile id="437" type="solid"/>
 <tile id="438" type="solid"/>
 <tile id="439" type="solid"/>
 <tile id="440" type="solid"/>
 <tile id="441" type="solid"/>
 <tile id="442" type="solid"/>
 <tile id="443" type="solid"/>
 <tile id="444" type="solid"/>
 <tile id="445" type="solid"/>
 <tile id="446" type="solid"/>
 <tile id="447" type="solid"/>
 <tile id="448" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="449" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="512" type="solid"/>
 <tile id="513" type="solid"/>
 <tile id="514" type="solid"/>
 <tile id="515" type="solid"/>
 <tile id="516" type="solid"/>
 <tile id="517" type="solid"/>
 <tile id="518" type="solid"/>
 <tile id="519" type="solid"/>
 <tile id="520" type="solid"/>
 <tile id="521" type="solid"/>
 <tile id="522" type="solid"/>
 <tile id="523" type="solid"/>
 <tile id="524" type="solid"/>
 <tile id="525" type="solid"/>
 <tile id="526" type="solid"/>
 <tile id="527" type="solid"/>
 <tile id="528" type="solid"/>
 <tile id="529" type="solid"/>
 <tile id="530" type="solid"/>
 <tile id="531" type="solid"/>
 <tile id="532" type="solid"/>
 <tile id="533" type="solid"/>
 <tile id="534" type="solid"/>
 <tile id="535" type="solid"/>
 <tile id="536" type="solid"/>
 <tile id="537" type="solid"/>
 <tile id="538" type="solid"/>
 <tile id="539" type="solid"/>
 <tile id="540" type="solid"/>
 <tile id="541" type="solid"/>
 <tile id="542" type="solid"/>
 <tile id="543" type="solid"/>
 <tile id="544" type="solid"/>
 <tile id="545" type="solid"/>
 <tile id="546" type="solid"/>
 <tile id="547" type="solid"/>
 <tile id="548" type="solid"/>
 <tile id="549" type="solid"/>
 <tile id="550" type="solid"/>
 <tile id="551" type="solid"/>
 <tile id="552" type="solid"/>
 <tile id="553" type="solid"/>
 <tile id="554" type="solid"/>
 <tile id="555" type="solid"/>
 <tile id="556" type="solid"/>
 <tile id="557" type="solid"/>
 <tile id="558" type="solid"/>
 <tile id="559" type="solid"/>
 <tile id="560" type="solid"/>
 <tile id="561" type="solid"/>
 <tile id="562" type="solid"/>
 <tile id="563" type="solid"/>
 <tile id="564" type="solid"/>
 <tile id="565" type="solid"/>
 <tile id="566" type="solid"/>
 <tile id="567" type="solid"/>
 <tile id="568" type="solid"/>
 <tile id="569" type="solid"/>
 <tile id="570" type="solid"/>
 <tile id="571" type="solid"/>
 <tile id="572" type="solid"/>
 <tile id="573" type="solid"/>
 <tile id="574" type="solid"/>
 <tile id="575" type="solid"/>
 <tile id="576" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="577" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="640" type="solid"/>
 <tile id="641" type="solid"/>
 <tile id="642" type="solid"/>
 <tile id="643" type="solid"/>
 <tile id="644" type="solid"/>
 <tile id="645" type="solid"/>
 <tile id="646" type="solid"/>
 <tile id="647" type="solid"/>
 <tile id="648" type="solid"/>
 <tile id="649" type="solid"/>
 <tile id="650" type="solid"/>
 <tile id="651" type="solid"/>
 <tile id="652" type="solid"/>
 <tile id="653" type="solid"/>
 <tile id="654" type="solid"/>
 <tile id="655" type="solid"/>
 <tile id="656" type="solid"/>
 <tile id="657" type="solid"/>
 <tile id="658" type="solid"/>
 <tile id="659" type="solid"/>
 <tile id="660" type="solid"/>
 <tile id="661" type="solid"/>
 <tile id="662" type="solid"/>
 <tile id="663" type="solid"/>
 <tile id="664" type="solid"/>
 <tile id="665" type="solid"/>
 <tile id="666" type="solid"/>
 <tile id="667" type="solid"/>
 <tile id="668" type="solid"/>
 <tile id="669" type="solid"/>
 <tile id="670" type="solid"/>
 <tile id="671" type="solid"/>
 <tile id="672" type="solid"/>
 <tile id="673" type="solid"/>
 <tile id="674" type="solid"/>
 <tile id="675" type="solid"/>
 <tile id="676" type="solid"/>
 <tile id="677" type="solid"/>
 <tile id="678" type="solid"/>
 <tile id="679" type="solid"/>
 <tile id="680" type="solid"/>
 <tile id="681" type="solid"/>
 <tile id="682" type="solid"/>
 <tile id="683" type="solid"/>
 <tile id="684" type="solid"/>
 <tile id="685" type="solid"/>
 <tile id="686" type="solid"/>
 <tile id="687" type="solid"/>
 <tile id="688" type="solid"/>
 <tile id="689" type="solid"/>
 <tile id="690" type="solid"/>
 <tile id="691" type="solid"/>
 <tile id="692" type="solid"/>
 <tile id="693" type="solid"/>
 <tile id="694" type="solid"/>
 <tile id="695" type="solid"/>
 <tile id="696" type="solid"/>
 <tile id="697" type="solid"/>
 <tile id="698" type="solid"/>
 <tile id="699" type="solid"/>
 <tile id="700" type="solid"/>
 <tile id="701" type="solid"/>
 <tile id="702" type="solid"/>
 <tile id="703" type="solid"/>
 <tile id="704" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="705" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="768" type="solid"/>
 <tile id="769" type="solid"/>
 <tile id="770" type="solid"/>
 <tile id="771" type="solid"/>
 <tile id="772" type="solid"/>
 <tile id="773" type="solid"/>
 <tile id="774" type="solid"/>
 <tile id="775" type="solid"/>
 <tile id="776" type="solid"/>
 <tile id="777" type="solid"/>
 <tile id="778" type="solid"/>
 <tile id="779" type="solid"/>
 <tile id="780" type="solid"/>
 <tile id="781" type="solid"/>
 <tile id="782" type="solid"/>
 <tile id="783" type="solid"/>
 <tile id="784" type="solid"/>
 <tile id="785" type="solid"/>
 <tile id="786" type="solid"/>
 <tile id="787" type="solid"/>
 <tile id="788" type="solid"/>
 <tile id="789" type="solid"/>
 <tile id="790" type="solid"/>
 <tile id="791" type="solid"/>
 <tile id="792" type="solid"/>
 <tile id="793" type="solid"/>
 <tile id="794" type="solid"/>
 <tile id="795" type="solid"/>
 <tile id="796" type="solid"/>
 <tile id="797" type="solid"/>
 <tile id="798" type="solid"/>
 <tile id="799" type="solid"/>
 <tile id="800" type="solid"/>
 <tile id="801" type="solid"/>
 <tile id="802" type="solid"/>
 <tile id="803" type="solid"/>
 <tile id="804" type="solid"/>
 <tile id="805" type="solid"/>
 <tile id="806" type="solid"/>
 <tile id="807" type="solid"/>
 <tile id="808" type="solid"/>
 <tile id="809" type="solid"/>
 <tile id="810" type="solid"/>
 <tile id="811" type="solid"/>
 <tile id="812" type="solid"/>
 <tile id="813" type="solid"/>
 <tile id="814" type="solid"/>
 <tile id="815" type="solid"/>
 <tile id="816" type="solid"/>
 <tile id="817" type="solid"/>
 <tile id="818" type="solid"/>
 <tile id="819" type="solid"/>
 <tile id="820" type="solid"/>
 <tile id="821" type="solid"/>
 <tile id="822" type="solid"/>
 <tile id="823" type="solid"/>
 <tile id="824" type="solid"/>
 <tile id="825" type="solid"/>
 <tile id="826" type="solid"/>
 <tile id="827" type="solid"/>
 <tile id="828" type="solid"/>
 <tile id="829" type="solid"/>
 <tile id="830" type="solid"/>
 <tile id="831" type="solid"/>
 <tile id="832" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="833" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="896" type="solid"/>
 <tile id="897" type="solid"/>
 <tile id="898" type="solid"/>
 <tile id="899" type="solid"/>
 <tile id="900" type="solid"/>
 <tile id="901" type="solid"/>
 <tile id="902" type="solid"/>
 <tile id="903" type="solid"/>
 <tile id="904" type="solid"/>
 <tile id="905" type="solid"/>
 <tile id="906" type="solid"/>
 <tile id="907" type="solid"/>
 <tile id="908" type="solid"/>
 <tile id="909" type="solid"/>
 <tile id="910" type="solid"/>
 <tile id="911" type="solid"/>
 <tile id="912" type="solid"/>
 <tile id="913" type="solid"/>
 <tile id="914" type="solid"/>
 <tile id="915" type="solid"/>
 <tile id="916" type="solid"/>
 <tile id="917" type="solid"/>
 <tile id="918" type="solid"/>
 <tile id="919" type="solid"/>
 <tile id="920" type="solid"/>
 <tile id="921" type="solid"/>
 <tile id="922" type="solid"/>
 <tile id="923" type="solid"/>
 <tile id="924" type="solid"/>
 <tile id="925" type="solid"/>
 <tile id="926" type="solid"/>
 <tile id="927" type="solid"/>
 <tile id="928" type="solid"/>
 <tile id="929" type="solid"/>
 <tile id="930" type="solid"/>
 <tile id="931" type="solid"/>
 <tile id="932" type="solid"/>
 <tile id="933" type="solid"/>
 <tile id="934" type="solid"/>
 <tile id="935" type="solid"/>
 <tile id="936" type="solid"/>
 <tile id="937" type="solid"/>
 <tile id="938" type="solid"/>
 <tile id="939" type="solid"/>
 <tile id="940" type="solid"/>
 <tile id="941" type="solid"/>
 <tile id="942" type="solid"/>
 <tile id="943" type="solid"/>
 <tile id="944" type="solid"/>
 <tile id="945" type="solid"/>
 <tile id="946" type="solid"/>
 <tile id="947" type="solid"/>
 <tile id="948" type="solid"/>
 <tile id="949" type="solid"/>
 <tile id="950" type="solid"/>
 <tile id="951" type="solid"/>
 <tile id="952" type="solid"/>
 <tile id="953" type="solid"/>
 <tile id="954" type="solid"/>
 <tile id="955" type="solid"/>
 <tile id="956" type="solid"/>
 <tile id="957" type="solid"/>
 <tile id="958" type="solid"/>
 <tile id="959" type="solid"/>
 <tile id="960" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="961" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="1024" type="solid"/>
 <tile id="1025" type="solid"/>
 <tile id="1026" type="solid"/>
 <tile id="1027" type="solid"/>
 <tile id="1028" type="solid"/>
 <tile id="1029" type="solid"/>
 <tile id="1030" type="solid"/>
 <tile id="1031" type="solid"/>
 <tile id="1032" type="solid"/>
 <tile id="1033" type="solid"/>
 <tile id="1034" type="solid"/>
 <tile id="1035" type="solid"/>
 <tile id="1036" type="solid"/>
 <tile id="1037" type="solid"/>
 <tile id="1038" type="solid"/>
 <tile id="1039" type="solid"/>
 <tile id="1040" type="solid"/>
 <tile id="1041" type="solid"/>
 <tile id="1042" type="solid"/>
 <tile id="1043" type="solid"/>
 <tile id="1044" type="solid"/>
 <tile id="1045" type="solid"/>
 <tile id="1046" type="solid"/>
 <tile id="1047" type="solid"/>
 <tile id="1048" type="solid"/>
 <tile id="1049" type="solid"/>
 <tile id="1050" type="solid"/>
 <tile id="1051" type="solid"/>
 <tile id="1052" type="solid"/>
 <tile id="1053" type="solid"/>
 <tile id="1054" type="solid"/>
 <tile id="1055" type="solid"/>
 <tile id="1056" type="solid"/>
 <tile id="1057" type="solid"/>
 <tile id="1058" type="solid"/>
 <tile id="1059" type="solid"/>
 <tile id="1060" type="solid"/>
 <tile id="1061" type="solid"/>
 <tile id="1062" type="solid"/>
 <tile id="1063" type="solid"/>
 <tile id="1064" type="solid"/>
 <tile id="1065" type="solid"/>
 <tile id="1066" type="solid"/>
 <tile id="1067" type="solid"/>
 <tile id="1068" type="solid"/>
 <tile id="1069" type="solid"/>
 <tile id="1070" type="solid"/>
 <tile id="1071" type="solid"/>
 <tile id="1072" type="solid"/>
 <tile id="1073" type="solid"/>
 <tile id="1074" type="solid"/>
 <tile id="1075" type="solid"/>
 <tile id="1076" type="solid"/>
 <tile id="1077" type="solid"/>
 <tile id="1078" type="solid"/>
 <tile id="1079" type="solid"/>
 <tile id="1080" type="solid"/>
 <tile id="1081" type="solid"/>
 <tile id="1082" type="solid"/>
 <tile id="1083" type="solid"/>
 <tile id="1084" type="solid"/>
 <tile id="1085" type="solid"/>
 <tile id="1086" type="solid"/>
 <tile id="1087" type="solid"/>
 <tile id="1088" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="1089" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
</tileset>
